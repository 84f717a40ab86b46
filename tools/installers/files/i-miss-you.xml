<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-imissyou-backup">
    <comment>I Miss You backup</comment>
    <icon name="i-miss-you"/>
    <glob pattern="*.imissyou" weight="80"/>
  </mime-type>
</mime-info>
