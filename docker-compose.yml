# Run deploy/make-secrets.sh first. docs/deployment.md explains the rest.
name: practicum

x-environment: &environment
  PRACTICUM_REDIS_URL_FILE: /run/secrets/redis_url
  PRACTICUM_LOG_FORMAT: json

x-confined: &confined
  restart: unless-stopped
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local

x-part: &part
  <<: *confined
  read_only: true
  tmpfs: [/tmp]
  stop_grace_period: 20s
  env_file:
    - path: deploy/practicum.env
      required: false
  environment: *environment
  secrets: [redis_url]
  depends_on:
    store:
      condition: service_healthy
    setup:
      condition: service_completed_successfully

# The key's folder is mounted, not the file: `rotate-key` replaces the file, and the lists of
# what was erased lie beside it.
x-light: &light
  <<: *part
  build:
    context: .
    dockerfile: deploy/Dockerfile
    target: bot
  volumes: ["key:/key:ro"]

x-full: &full
  <<: *part
  build:
    context: .
    dockerfile: deploy/Dockerfile
    target: worker
  environment: &full-environment
    <<: *environment
    PRACTICUM_CASES: /cases
    OPENAI_API_KEY_FILE: /run/secrets/openai_api_key
  secrets: [redis_url, openai_api_key]
  volumes: ["key:/key", "cache:/cache", "./deploy/cases:/cases:ro"]

x-health: &health
  interval: 30s
  timeout: 15s
  retries: 3
  start_period: 5m

services:
  store:
    <<: *confined
    image: valkey/valkey:9-alpine
    user: valkey
    read_only: true
    command: [valkey-server, /etc/valkey.conf, --include, /run/secrets/store.conf, --dir, /data]
    secrets: [store.conf]
    volumes: ["data:/data", "./deploy/valkey.conf:/etc/valkey.conf:ro"]
    healthcheck:
      <<: *health
      interval: 5s
      test:
        - CMD-SHELL
        - REDISCLI_AUTH=$$(cut -d' ' -f2 /run/secrets/store.conf) valkey-cli ping | grep -q PONG

  # Makes the master key and downloads the models, once, before anything else starts.
  setup:
    <<: *full
    command: [setup]
    restart: "no"
    depends_on:
      store:
        condition: service_healthy

  desk:
    <<: *full
    command: [worker, --lane, desk]
    healthcheck:
      <<: *health
      test: [CMD, practicum, health, desk]

  worker:
    <<: *full
    command: [worker, --lane, model]
    healthcheck:
      <<: *health
      test: [CMD, practicum, health, model]

  # Transcribes voice notes, and says the patient's replies aloud.
  voice:
    <<: *full
    command: [worker, --lane, voice]
    volumes: ["key:/key:ro", "cache:/cache", "./deploy/cases:/cases:ro"]
    healthcheck:
      <<: *health
      test: [CMD, practicum, health, voice]

  console:
    <<: *full
    command: [console]
    environment:
      <<: *full-environment
      PRACTICUM_LISTEN: 0.0.0.0
      PRACTICUM_CONSOLE_PORT: 8400
    volumes: ["key:/key:ro", "cache:/cache", "./deploy/cases:/cases:ro"]
    ports: ["127.0.0.1:8400:8400"]
    healthcheck:
      <<: *health
      test: [CMD, practicum, health, console]

  metrics:
    <<: *light
    command: [metrics]
    environment:
      <<: *environment
      PRACTICUM_METRICS_LISTEN: 0.0.0.0
      PRACTICUM_METRICS_PORT: 9400
    ports: ["127.0.0.1:9400:9400"]
    healthcheck:
      <<: *health
      test: [CMD, practicum, health, metrics]

  telegram:
    <<: *light
    profiles: [telegram]
    command: [bot, telegram]
    environment:
      <<: *environment
      TELEGRAM_BOT_TOKEN_FILE: /run/secrets/telegram_bot_token
      TELEGRAM_WEBHOOK_SECRET_FILE: /run/secrets/telegram_webhook_secret
      TELEGRAM_WEBHOOK_PORT: 8443
      PRACTICUM_LISTEN: 0.0.0.0
    secrets: [redis_url, telegram_bot_token, telegram_webhook_secret]
    ports: ["127.0.0.1:8443:8443"]
    healthcheck:
      <<: *health
      test: [CMD, practicum, health, telegram]

  discord:
    <<: *light
    profiles: [discord]
    command: [bot, discord]
    environment:
      <<: *environment
      DISCORD_BOT_TOKEN_FILE: /run/secrets/discord_bot_token
    secrets: [redis_url, discord_bot_token]
    healthcheck:
      <<: *health
      test: [CMD, practicum, health, discord]

  # Set PRACTICUM_LLM_URL=http://llm:8080/v1 in deploy/practicum.env to use it.
  llm:
    <<: *confined
    profiles: [gpu]
    image: ghcr.io/ggml-org/llama.cpp:server-cuda-b9246
    # Practicum sends no pictures, and a vision projector takes memory from the slots.
    command: [--no-mmproj]
    user: "10001"
    environment:
      LLAMA_CACHE: /cache/llama.cpp
      HF_HOME: /cache/hub
      LLAMA_ARG_HF_REPO: ${LLM_MODEL:-ggml-org/gemma-3-4b-it-GGUF:Q4_K_M}
      LLAMA_ARG_HOST: 0.0.0.0
      LLAMA_ARG_PORT: 8080
      LLAMA_ARG_N_GPU_LAYERS: 999
      LLAMA_ARG_N_PARALLEL: ${LLM_SLOTS:-16}
      # Shared out among the slots, each of which needs PRACTICUM_CONTEXT_TOKENS.
      LLAMA_ARG_CTX_SIZE: ${LLM_CONTEXT:-65536}
    volumes: ["cache:/cache"]
    depends_on:
      setup:
        condition: service_completed_successfully
    deploy:
      resources:
        reservations:
          devices:
            - driver: nvidia
              count: 1
              capabilities: [gpu]
    healthcheck:
      <<: *health
      start_period: 30m
      test: [CMD, curl, -fsS, "http://127.0.0.1:8080/health"]

  # For one-off commands: docker compose run --rm admin doctor
  admin:
    <<: *full
    profiles: [admin]
    restart: "no"
    environment:
      <<: *full-environment
      TELEGRAM_BOT_TOKEN_FILE: /run/secrets/telegram_bot_token
      DISCORD_BOT_TOKEN_FILE: /run/secrets/discord_bot_token
    secrets: [redis_url, openai_api_key, telegram_bot_token, discord_bot_token]
    volumes: ["key:/key", "cache:/cache", "backups:/backups", "./deploy/cases:/cases:ro"]
    depends_on:
      store:
        condition: service_healthy

volumes:
  data:
  key:
  cache:
  backups:

secrets:
  store.conf:
    file: deploy/secrets/store.conf
  redis_url:
    file: deploy/secrets/redis_url
  openai_api_key:
    file: deploy/secrets/openai_api_key
  telegram_bot_token:
    file: deploy/secrets/telegram_bot_token
  telegram_webhook_secret:
    file: deploy/secrets/telegram_webhook_secret
  discord_bot_token:
    file: deploy/secrets/discord_bot_token
