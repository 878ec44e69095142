#!/bin/sh
# Adds Cyborg GM, where it lies, to this user's menu, and opens .cyborg files with it.
# With --remove, takes that away again. Campaigns are never touched.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
launcher=$data/applications/cyborg-gui.desktop
types=$data/mime/packages/cyborg-gui.xml
icon=$data/icons/hicolor/scalable/apps/cyborg-gui.svg

mkdir -p "$(dirname "$launcher")" "$(dirname "$types")" "$(dirname "$icon")"
if [ "${1:-}" = --remove ]; then
    rm -f "$launcher" "$types" "$icon"
else
    # A desktop file escapes twice: once as a quoted argument, once as a value.
    program=$(printf '%s' "$here/cyborg-gui" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    { cat "$here/launcher/cyborg-gui.desktop"; printf 'Exec="%s" %%f\n' "$program"; } >"$launcher"
    cp "$here/launcher/cyborg-gui.xml" "$types"
    cp "$here/launcher/cyborg-gui.svg" "$icon"
fi
if command -v update-mime-database >/dev/null; then update-mime-database "$data/mime"; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database "$data/applications"; fi
