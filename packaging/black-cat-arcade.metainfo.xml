<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The id must look like a reversed domain name. The game has no domain, and "local" is nobody's. -->
  <id>local.black_cat_arcade.game</id>
  <name>Black Cat Arcade</name>
  <summary>A retro Halloween arcade of three quick games</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Three quick games in Halloween pixel art, played with a mouse, a keyboard, a pad or a touch screen.
      Scores and replays stay on your computer.
    </p>
    <ul>
      <li>Catch the Black Cat: swipe each cat before it hides</li>
      <li>Higher or Lower: call the next card, alone or against the Witch</li>
      <li>What Number?: find the ghost's number before your guesses run out</li>
    </ul>
  </description>
  <launchable type="desktop-id">black-cat-arcade.desktop</launchable>
  <provides>
    <binary>black-cat-arcade</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
