# See docs/admin/deploy.md.
name: deskbook

services:
  app:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    depends_on:
      database:
        condition: service_healthy
    env_file: .env
    environment:
      DATABASE_URL: postgresql://deskbook:${POSTGRES_PASSWORD:?Set it in .env}@database/deskbook
      DESKBOOK_SECRET: ${DESKBOOK_SECRET:?Set it in .env}
      DESKBOOK_URL: ${DESKBOOK_URL:?Set it in .env}
    ports:
      # For a proxy on this machine only.
      - 127.0.0.1:3000:3000
    volumes:
      - backups:/backups

  database:
    image: postgres:18
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: deskbook
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
    healthcheck:
      # Over TCP, because the server that runs during first set-up listens on a socket only.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=deskbook]
      interval: 5s
      retries: 24
    volumes:
      - database:/var/lib/postgresql

volumes:
  backups:
  database:
