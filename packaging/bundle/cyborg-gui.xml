<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-cyborg-gui-campaign">
    <comment>Cyborg GM campaign</comment>
    <comment xml:lang="fr">Campagne Cyborg GM</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="cyborg-gui"/>
    <glob pattern="*.cyborg"/>
  </mime-type>
</mime-info>
