#!/bin/bash
# Installs, uses, upgrades and purges the package. It is for a root of tools/clean-root, and no other system.
set -euo pipefail
[[ -f /trial/first.deb ]] || { echo "Run this through tools/clean-root." >&2 && exit 2; }
# shellcheck source=tests/package/visitor.sh
source /trial/visitor.sh
export DEBIAN_FRONTEND=noninteractive
cd /

if [[ -d /run/systemd/system ]]; then
  start() { systemctl start crownhead && await_server; }
  stop() { systemctl stop crownhead; }
  after_configuring() { await_server; }
  nightly_backup() { systemctl is-active crownhead-backup.timer && systemctl start crownhead-backup; }
else
  # Without systemd, the unit's command as the unit's user.
  read -ra command < <(sed -n 's/^ExecStart=//p' /trial/crownhead.service)
  start() {
    setpriv --reuid crownhead --regid crownhead --clear-groups "${command[@]}" &
    server=$!
    await_server $server
  }
  stop() { kill "$server" && wait "$server" && unset server; }
  after_configuring() {
    [[ ! -v server ]] || stop
    start
  }
  nightly_backup() { runuser -u crownhead crownhead backup "/var/backups/crownhead/$(date +%a).db"; }
fi

step "Install"
dpkg --install /trial/first.deb
[[ -L /etc/systemd/system/multi-user.target.wants/crownhead.service ]] || fail "The service is not enabled."
after_configuring
visit
expect "crownhead 700" stat -c '%U %a' /var/lib/crownhead
expect "root crownhead 640" stat -c '%U %G %a' /etc/crownhead/crownhead.toml
expect "crownhead backup" zcat /usr/share/man/man1/crownhead.1.gz
expect process_resident_memory_bytes get /metrics
grep -hoP '\]\((?!https?:)\K[^)#]+' /usr/share/doc/crownhead/*.md | sort -u | while read -r link; do
  [[ -e /usr/share/doc/crownhead/$link ]] || fail "The manual links to $link, which is not installed."
done

step "Commands, as root and with no flags"
umask 077
crownhead admin add-account alice >/dev/null
crownhead backup /root/copy.db
nightly_backup
expect "Replayed 1 game. The database is sound" crownhead db check "/var/backups/crownhead/$(date +%a).db"
! crownhead restore /root/copy.db || fail "It restored over a running server."
! runuser -u nobody crownhead export || fail "Anybody can read the games."
runuser -u nobody -- crownhead config --db /tmp/own.db >/dev/null || fail "A user cannot have a database of their own."

step "Upgrade, with changed settings"
sed -i 's/^registration = true/registration = false/; s/^host = .*/host = "0.0.0.0"/' /etc/crownhead/crownhead.toml
# As release 0.1 left it.
chown root:root /etc/crownhead/crownhead.toml && chmod 644 /etc/crownhead/crownhead.toml
apt-get -qq install --reinstall /trial/second.deb
after_configuring
expect "root crownhead 640" stat -c '%U %G %a' /etc/crownhead/crownhead.toml
expect '"registration":false' get /api/v1/site
expect "1. 32-28" get "/api/v1/games/$game.pdn"

step "Go back"
apt-get -qq install --reinstall --allow-downgrades /trial/first.deb
after_configuring
expect "1. 32-28" get "/api/v1/games/$game.pdn"

step "Restore a database of an older format, and import, while the service is stopped"
stop
crownhead restore /trial/1.sqlite
start
expect "32-28" get /api/v1/games/running.pdn
stop
rm /var/lib/crownhead/*
echo "1. 31-26 *" | crownhead import -
crownhead db check
[[ -z $(find /var/lib/crownhead ! -user crownhead) ]] || fail "Root has left files of its own."
start
visit

step "Purge"
[[ -d /run/systemd/system ]] || stop
dpkg --purge crownhead
! get /healthz 2>/dev/null || fail "The server still runs."
[[ ! -e /etc/crownhead && -z $(find /etc/systemd -name 'crownhead*') ]] || fail "Settings or units are left."
[[ -s /var/lib/crownhead/crownhead.db ]] || fail "The games are gone."

step "Install again"
dpkg --install /trial/second.deb
after_configuring
expect "1. 32-28" get "/api/v1/games/$game.pdn"
stop
step "The package has passed"
