<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sandtable">
    <file>data/hills.yaml</file>
    <file>data/methods/dba.yaml</file>
    <file>data/methods/kings-of-war.yaml</file>
    <file>data/methods/old-world.yaml</file>
    <file>data/methods/one-page-rules.yaml</file>
    <file>data/methods/squares.yaml</file>
    <file>data/methods/tournament.yaml</file>
    <file>data/rules.yaml</file>
    <file>data/settled.yaml</file>
    <file>templates/colour.yaml</file>
    <file>templates/ink-saver.yaml</file>
    <file>templates/starter.yaml</file>
  </gresource>
</gresources>
