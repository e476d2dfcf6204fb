# Litestream copies the core's database as it changes. Run it beside the core, as the same user:
#
#   litestream replicate -config /etc/litestream.yml
#
# Use a Litestream that is built with SQLite 3.51.3 or later, which version 0.5.16 is not. With an older one,
# its checkpoints can in rare cases damage the database: https://sqlite.org/wal.html#walresetbug
#
# It reads both variables from its environment. The replica must be on another disk, such as
# file:///mnt/replica/crownhead, or in an object store, such as s3://bucket/crownhead. It holds password
# hashes and the key of guests' tokens, so guard it like the database.
dbs:
  - path: ${CROWNHEAD_DB}
    replica:
      url: ${REPLICA_URL}
      # About this much play is lost with the disk.
      sync-interval: 1s
