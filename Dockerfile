# Dependencies are installed inside the image, since native binaries differ by system.
FROM node:26-slim AS source
WORKDIR /app
COPY package.json ./
RUN npm install --global "$(node -p "require('./package.json').packageManager")"
COPY . .

FROM source AS pages
RUN pnpm install --frozen-lockfile && pnpm --filter @satchel/web build

FROM source AS server
RUN pnpm install --frozen-lockfile --prod

FROM node:26-slim
# Text in SVG files is drawn with the system's fonts.
RUN apt-get update \
  && apt-get install --yes --no-install-recommends fontconfig-config fonts-dejavu-core \
  && rm -rf /var/lib/apt/lists/* \
  && install --directory --owner=node --group=node --mode=700 /data \
  && ln --symbolic /app/apps/cli/bin.js /usr/local/bin/satchel
COPY --from=server /app /app
COPY --from=pages /app/apps/web/build /app/apps/web/build

ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 SATCHEL_DATA_DIR=/data
ENV NODE_OPTIONS=--max-semi-space-size=4
USER node
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["satchel", "serve"]
