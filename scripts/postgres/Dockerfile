# pg_upgrade needs the binaries of both major versions.
FROM postgres:18-trixie
RUN apt-get update \
  && apt-get install --yes --no-install-recommends postgresql-17 postgresql-18-pgvector \
  && rm -rf /var/lib/apt/lists/*
COPY upgrade.sh /usr/local/bin/
ENTRYPOINT ["sh", "-c", "gosu postgres bash /usr/local/bin/upgrade.sh /var/lib/postgresql /usr/lib/postgresql/17/bin && exec docker-entrypoint.sh \"$@\"", "--"]
CMD ["postgres"]
