#!/usr/bin/env bash
# Usage: upgrade.sh VOLUME OLD_BIN_DIRECTORY
#
# Upgrades a PostgreSQL 17 cluster at the root of VOLUME into PGDATA, and then moves the old cluster
# to VOLUME/17. Does nothing if there is none. Safe to run again after an interruption.
set -euo pipefail
shopt -s extglob

volume=$1
old_bin=$2
[ -f "$volume/PG_VERSION" ] || exit 0

if [ ! -f "$PGDATA/PG_VERSION" ]; then
  echo "Upgrading the database from PostgreSQL 17. The old cluster is copied, not converted."
  staging=$PGDATA.upgrading
  rm -rf "$staging"
  cd "$(mktemp -d)"

  # pg_upgrade needs a cleanly stopped cluster. Single-user mode runs any pending crash recovery.
  "$old_bin/postgres" --single -D "$volume" template1 </dev/null >/dev/null

  # The checksum setting must match the old cluster's, and its default changed in version 18.
  checksums=--data-checksums
  [ "$("$old_bin/postgres" -D "$volume" -C data_checksums)" = on ] || checksums=--no-data-checksums
  initdb --pgdata="$staging" --username="$POSTGRES_USER" --auth=trust "$checksums" >/dev/null
  pg_upgrade --username="$POSTGRES_USER" --old-bindir="$old_bin" \
    --old-datadir="$volume" --new-datadir="$staging"
  cp "$volume"/{pg_hba.conf,pg_ident.conf,postgresql.auto.conf} "$staging"
  sync

  # The atomic rename commits the upgrade.
  mv --no-target-directory "$staging" "$PGDATA"
  sync
fi

# PG_VERSION moves last, so that an interrupted move resumes on the next start.
mkdir -p --mode=700 "$volume/17"
for path in "$volume"/!(17|18|lost+found|PG_VERSION) "$volume/PG_VERSION"; do
  [ ! -e "$path" ] || mv "$path" "$volume/17"
done
echo "The upgrade is complete. The old cluster remains in $volume/17."
