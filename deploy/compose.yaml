# Forgebot with PostgreSQL; see docs/hosting.md.
# In this folder: docker compose up -d --build

name: forgebot

x-service: &service
  restart: unless-stopped
  security_opt: [no-new-privileges:true]
  logging:
    driver: local # Unlike the default, it rotates.

services:
  bot:
    <<: *service
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      FORGEBOT_DATABASE_URL: postgresql://forgebot@database/forgebot
      # Kept out of the URL, where it would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?set it in the environment or in deploy/.env}
      # Other containers of this project can reach it. No port is published.
      FORGEBOT_HTTP_HOST: 0.0.0.0
      FORGEBOT_HTTP_PORT: "8080"
    depends_on:
      database:
        condition: service_healthy
    volumes:
      - bot:/data
      # The bot reads the file itself: `env_file` would cut a password at $, and `#a #b` to `#a`.
      - type: bind
        source: ../.env
        target: /data/.env
        read_only: true
        bind:
          create_host_path: false
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    stop_grace_period: 20s

  database:
    <<: *service
    image: postgres:17
    environment:
      POSTGRES_USER: forgebot
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in the environment or in deploy/.env}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      # By TCP: while the image sets a new database up, a passing server answers on the socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=forgebot]
      interval: 5s
      timeout: 5s
      start_period: 60s

volumes:
  bot:
  database:
