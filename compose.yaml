# One server with PostgreSQL. See docs/deployment.md.
services:
  satchel:
    build: .
    init: true
    restart: unless-stopped
    ports:
      - 127.0.0.1:3000:3000
    extra_hosts:
      - host.docker.internal:host-gateway
    env_file: .env
    environment:
      HOST: 0.0.0.0
      PORT: 3000
      ORIGIN: ${ORIGIN:-http://localhost:3000}
      DATABASE_URL: postgres://satchel:${POSTGRES_PASSWORD}@postgres/satchel
      SATCHEL_DATA_DIR: /data
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    # The official PostgreSQL 18 image, plus an automatic upgrade of a version 17 volume.
    build: scripts/postgres
    restart: unless-stopped
    environment:
      POSTGRES_USER: satchel
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env, to letters and digits}
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      # Uses TCP, which stays closed while the image initializes or upgrades the database.
      test: pg_isready --host=127.0.0.1 --username=satchel
      interval: 2s
      retries: 30
      # Leaves time for an upgrade. It ends at the first successful check.
      start_period: 1h

volumes:
  data:
  postgres:
