# With DISCORD_TOKEN in .env: docker compose up -d. docs/container.md has the rest.

# Fixed, so that a renamed or freshly cloned folder still finds its volume.
name: trakty

services:
  trakty:
    build: .
    env_file:
      - path: .env
        required: false # `setup` can save the token on the volume instead.
    environment:
      TRAKTY_DB: /data/trakty.db # A path in .env would be the host's.
      # TRAKTY_SECOND_BACKUP_FOLDER: /second
    volumes:
      - data:/data
      # - /path/to/synced/folder:/second
    # Safe however often it fails: the bot waits when Discord's logins for the day run low.
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    logging:
      driver: local # It rotates. The default one grows until the disk is full.

volumes:
  data:
