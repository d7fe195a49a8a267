<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-bosque">
    <comment>Bosque game</comment>
    <comment xml:lang="es">Partida de Bosque</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="bosque"/>
    <glob pattern="*.bosque"/>
    <magic priority="60">
      <match type="string" offset="68" value="BOSQ"/>
    </magic>
  </mime-type>
</mime-info>
