#!/bin/sh
# Make the files that docker-compose.yml mounts as secrets. Those that exist are kept.
# Usage: deploy/make-secrets.sh [FOLDER]
set -eu
folder=${1:-$(dirname "$0")/secrets}

# Compose mounts each file with its own mode, for another user, so the folder keeps them private.
mkdir -p "$folder"
chmod 700 "$folder"
cd "$folder"
umask 022

[ -s store.conf ] || echo "requirepass $(od -An -N24 -tx1 /dev/urandom | tr -d ' \n')" >store.conf
[ -s redis_url ] || echo "redis://:$(cut -d' ' -f2 store.conf)@store:6379/0" >redis_url
touch telegram_bot_token telegram_webhook_secret discord_bot_token openai_api_key
echo "Put each bot's token in $folder/telegram_bot_token or $folder/discord_bot_token."
