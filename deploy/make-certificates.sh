#!/bin/sh
# Make a private CA, unless there is one, and the store's certificate for the name that workers dial.
# Usage: deploy/make-certificates.sh NAME_OR_ADDRESS [FOLDER]
set -eu
name=${1:?Give the name or address by which other machines reach the store.}
folder=${2:-$(dirname "$0")/secrets}
case $name in
*:*) subject=IP:$name ;;
*[!0-9.]*) subject=DNS:$name ;;
*) subject=IP:$name ;;
esac

mkdir -p "$folder"
chmod 700 "$folder"
cd "$folder"

issue() {
    openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes "$@"
}
[ -s ca.key ] || issue -days 3650 -keyout ca.key -out ca.crt -subj "/CN=Practicum CA" \
    -addext "keyUsage=critical,keyCertSign"
issue -days 825 -keyout store.key -out store.crt -subj "/CN=Practicum store" \
    -CA ca.crt -CAkey ca.key \
    -addext "subjectAltName=$subject" -addext "basicConstraints=critical,CA:FALSE"
chmod 644 ca.crt store.crt store.key
echo "Copy $folder/ca.crt to each machine that joins. The store's certificate lasts 825 days."
