# Lets other machines join the store, over TLS only. Run deploy/make-certificates.sh first, then:
#   STORE_ADDRESS=10.0.0.5 docker compose -f docker-compose.yml -f deploy/compose.tls.yml up -d
services:
  store:
    command: >-
      valkey-server /etc/valkey.conf --include /run/secrets/store.conf --dir /data
      --tls-port 6380 --tls-auth-clients no
      --tls-cert-file /run/secrets/store.crt --tls-key-file /run/secrets/store.key
    secrets: [store.crt, store.key]
    ports: ["${STORE_ADDRESS:?Set it to the address on which other machines reach this one}:6380:6380"]

secrets:
  store.crt:
    file: deploy/secrets/store.crt
  store.key:
    file: deploy/secrets/store.key
