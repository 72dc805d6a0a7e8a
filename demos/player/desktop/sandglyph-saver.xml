<?xml version="1.0" encoding="UTF-8"?>
<screensaver name="sandglyph-saver" _label="Sandglyph">
  <command arg="--root"/>

  <string id="text" _label="Text" arg="--text %"/>
  <file id="logo" _label="Logo, or folder of photographs" arg="--logo %"/>
  <file id="lines" _label="File of texts" arg="--text-file %"/>
  <file id="config" _label="Saved settings" arg="--config %"/>

  <select id="preset">
    <option id="sandstone" _label="Sandstone"/>
    <option id="desert" _label="Desert" arg-set="--preset desert"/>
    <option id="buried" _label="Buried" arg-set="--preset buried"/>
    <option id="dune" _label="Dune" arg-set="--preset dune"/>
    <option id="classic" _label="Classic" arg-set="--preset classic"/>
    <option id="dust" _label="Dust" arg-set="--preset dust"/>
    <option id="embers" _label="Embers" arg-set="--preset embers"/>
    <option id="snow" _label="Snow" arg-set="--preset snow"/>
    <option id="pixels" _label="Pixels" arg-set="--preset pixels"/>
    <option id="shuffle" _label="All styles in turn" arg-set="--shuffle-presets"/>
  </select>

  <hgroup>
    <boolean id="clock" _label="Clock" arg-set="--clock"/>
    <boolean id="order" _label="Random order" arg-set="--shuffle-slides"/>
    <boolean id="calm" _label="Reduced motion" arg-set="--reduced-motion"/>
  </hgroup>

  <hgroup>
    <number id="hold" type="spinbutton" _label="Seconds to stand" arg="--formed-hold %" low="0" high="3600" default="6"/>
    <number id="fps" type="spinbutton" _label="Frames a second" arg="--fps %" low="10" high="240" default="60"/>
  </hgroup>

  <_description>
A word, a logo or a photograph crumbles into sand, piles up, and flies back together somewhere else.

With Clock on, Text is its heading, or a strftime format such as %H:%M:%S.
  </_description>
</screensaver>
