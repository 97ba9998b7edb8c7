<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.parlour.Parlour</id>
  <name>Parlour</name>
  <summary>Party games for 3 to 20 players and one computer</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT AND CC0-1.0</project_license>
  <developer_name>The Parlour authors</developer_name>
  <description>
    <p>
      Parlour deals, keeps the secrets and scores two party games. Play on the screen, or print the
      cards and play at a table.
    </p>
    <ul>
      <li>Hypothetically: guess the number that your friend will write</li>
      <li>Conspiracy Theory: finish the headline, and convince the Judge</li>
    </ul>
  </description>
  <launchable type="desktop-id">parlour.desktop</launchable>
  <provides>
    <binary>parlour</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <requires>
    <display_length compare="ge">640</display_length>
  </requires>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
