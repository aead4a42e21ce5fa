<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="spawn" color="#f3d27a">
  <property name="facing" type="string" default="right"/>
 </objecttype>
 <objecttype name="checkpoint" color="#f3d27a">
  <property name="facing" type="string" default="right"/>
 </objecttype>
 <objecttype name="exit" color="#f3d27a">
 </objecttype>
 <objecttype name="cog" color="#f3d27a">
 </objecttype>
 <objecttype name="cracked" color="#b86ccf">
 </objecttype>
 <objecttype name="crate" color="#a8642c">
 </objecttype>
 <objecttype name="crumble" color="#b86ccf">
 </objecttype>
 <objecttype name="crusher" color="#b86ccf">
  <property name="travelX" type="float" default="0"/>
  <property name="travelY" type="float" default="0"/>
  <property name="period" type="float" default="3"/>
  <property name="offset" type="float" default="0"/>
 </objecttype>
 <objecttype name="current" color="#b86ccf">
  <property name="flowX" type="float" default="0"/>
  <property name="flowY" type="float" default="0"/>
  <property name="channel" type="string" default=""/>
  <property name="inverted" type="bool" default="false"/>
 </objecttype>
 <objecttype name="door" color="#b86ccf">
  <property name="channel" type="string" default=""/>
  <property name="inverted" type="bool" default="false"/>
 </objecttype>
 <objecttype name="entrance" color="#f3d27a">
  <property name="level" type="string" default=""/>
  <property name="facing" type="string" default="right"/>
  <property name="whenOpen" type="string" default=""/>
  <property name="whenPassed" type="string" default=""/>
 </objecttype>
 <objecttype name="flood" color="#2f6fd0">
  <property name="travelY" type="float" default="0"/>
  <property name="speed" type="float" default="3"/>
  <property name="channel" type="string" default=""/>
  <property name="period" type="float" default="8"/>
  <property name="offset" type="float" default="0"/>
 </objecttype>
 <objecttype name="jammer" color="#e4f23c">
  <property name="channel" type="string" default=""/>
 </objecttype>
 <objecttype name="keeper" color="#f3d27a">
  <property name="who" type="string" default="ladle"/>
  <property name="facing" type="string" default="left"/>
  <property name="channel" type="string" default=""/>
  <property name="lines" type="string" default=""/>
 </objecttype>
 <objecttype name="key" color="#f3d27a">
 </objecttype>
 <objecttype name="laser" color="#b86ccf">
  <property name="seconds" type="float" default="0"/>
  <property name="period" type="float" default="3"/>
  <property name="offset" type="float" default="0"/>
  <property name="channel" type="string" default=""/>
  <property name="reversed" type="bool" default="false"/>
 </objecttype>
 <objecttype name="nullfield" color="#f6f4fa">
  <property name="channel" type="string" default=""/>
 </objecttype>
 <objecttype name="pickup" color="#f3d27a">
  <property name="grants" type="string" default="echo"/>
 </objecttype>
 <objecttype name="platform" color="#b86ccf">
  <property name="travelX" type="float" default="0"/>
  <property name="travelY" type="float" default="0"/>
  <property name="radius" type="float" default="0"/>
  <property name="period" type="float" default="4"/>
  <property name="offset" type="float" default="0"/>
  <property name="channel" type="string" default=""/>
 </objecttype>
 <objecttype name="relay" color="#4cf08c">
  <property name="channel" type="string" default=""/>
 </objecttype>
 <objecttype name="saw" color="#ff5a2a">
  <property name="travelX" type="float" default="0"/>
  <property name="travelY" type="float" default="0"/>
  <property name="radius" type="float" default="0"/>
  <property name="period" type="float" default="4"/>
  <property name="offset" type="float" default="0"/>
  <property name="channel" type="string" default=""/>
 </objecttype>
 <objecttype name="scope" color="#ffc98a">
 </objecttype>
 <objecttype name="sign" color="#f3d27a">
  <property name="text" type="string" default=""/>
 </objecttype>
 <objecttype name="spring" color="#f3d27a">
  <property name="tiles" type="float" default="7"/>
 </objecttype>
 <objecttype name="surge" color="#ff5a2a">
  <property name="travelX" type="float" default="0"/>
  <property name="travelY" type="float" default="0"/>
  <property name="speed" type="float" default="4"/>
  <property name="channel" type="string" default=""/>
  <property name="lead" type="float" default="12"/>
 </objecttype>
 <objecttype name="switch" color="#f3d27a">
  <property name="channel" type="string" default=""/>
  <property name="seconds" type="float" default="0"/>
  <property name="style" type="string" default="lever"/>
 </objecttype>
 <objecttype name="trigger" color="#f3d27a">
  <property name="channel" type="string" default=""/>
  <property name="seconds" type="float" default="0"/>
 </objecttype>
 <objecttype name="trophy" color="#f3d27a">
  <property name="shows" type="string" default="cogs"/>
 </objecttype>
 <objecttype name="bulwark" color="#e8384f">
  <property name="facing" type="string" default="left"/>
  <property name="channel" type="string" default=""/>
 </objecttype>
 <objecttype name="collector" color="#e8384f">
  <property name="facing" type="string" default="left"/>
  <property name="channel" type="string" default=""/>
 </objecttype>
 <objecttype name="crawler" color="#e8384f">
  <property name="facing" type="string" default="left"/>
  <property name="channel" type="string" default=""/>
 </objecttype>
 <objecttype name="duelist" color="#e8384f">
  <property name="facing" type="string" default="left"/>
  <property name="channel" type="string" default=""/>
 </objecttype>
 <objecttype name="eel" color="#e8384f">
  <property name="facing" type="string" default="left"/>
  <property name="channel" type="string" default=""/>
 </objecttype>
 <objecttype name="kettle" color="#e8384f">
  <property name="facing" type="string" default="left"/>
  <property name="channel" type="string" default=""/>
 </objecttype>
 <objecttype name="pointer" color="#e8384f">
  <property name="facing" type="string" default="left"/>
  <property name="channel" type="string" default=""/>
 </objecttype>
 <objecttype name="sentry" color="#e8384f">
  <property name="facing" type="string" default="left"/>
  <property name="channel" type="string" default=""/>
 </objecttype>
 <objecttype name="squib" color="#e8384f">
  <property name="facing" type="string" default="left"/>
  <property name="channel" type="string" default=""/>
 </objecttype>
 <objecttype name="stutter" color="#e8384f">
  <property name="facing" type="string" default="left"/>
  <property name="channel" type="string" default=""/>
 </objecttype>
 <objecttype name="twins" color="#e8384f">
  <property name="facing" type="string" default="left"/>
  <property name="channel" type="string" default=""/>
 </objecttype>
 <objecttype name="wisp" color="#e8384f">
  <property name="facing" type="string" default="left"/>
  <property name="channel" type="string" default=""/>
 </objecttype>
 <objecttype name="forgemaster" color="#e8384f">
  <property name="facing" type="string" default="left"/>
  <property name="channel" type="string" default=""/>
  <property name="phases" type="int" default="2"/>
  <property name="checkpoint" type="int" default="1"/>
  <property name="entrance" type="string" default=""/>
  <property name="phase1" type="string" default=""/>
  <property name="phase2" type="string" default=""/>
  <property name="phase3" type="string" default=""/>
  <property name="farewell" type="string" default=""/>
 </objecttype>
 <objecttype name="leviathan" color="#e8384f">
  <property name="facing" type="string" default="left"/>
  <property name="channel" type="string" default=""/>
  <property name="phases" type="int" default="2"/>
  <property name="checkpoint" type="int" default="1"/>
  <property name="entrance" type="string" default=""/>
  <property name="phase1" type="string" default=""/>
  <property name="phase2" type="string" default=""/>
  <property name="phase3" type="string" default=""/>
  <property name="farewell" type="string" default=""/>
 </objecttype>
 <objecttype name="recursor" color="#e8384f">
  <property name="facing" type="string" default="left"/>
  <property name="channel" type="string" default=""/>
  <property name="phases" type="int" default="3"/>
  <property name="checkpoint" type="int" default="1"/>
  <property name="entrance" type="string" default=""/>
  <property name="phase1" type="string" default=""/>
  <property name="phase2" type="string" default=""/>
  <property name="phase3" type="string" default=""/>
  <property name="phase4" type="string" default=""/>
  <property name="farewell" type="string" default=""/>
 </objecttype>
 <objecttype name="redactor" color="#e8384f">
  <property name="facing" type="string" default="left"/>
  <property name="channel" type="string" default=""/>
  <property name="phases" type="int" default="3"/>
  <property name="checkpoint" type="int" default="1"/>
  <property name="entrance" type="string" default=""/>
  <property name="phase1" type="string" default=""/>
  <property name="phase2" type="string" default=""/>
  <property name="phase3" type="string" default=""/>
  <property name="farewell" type="string" default=""/>
 </objecttype>
 <objecttype name="camera" color="#f6f4fa">
 </objecttype>
 <objecttype name="puzzle" color="#59d96b">
  <property name="nudge" type="string" default=""/>
  <property name="plan" type="string" default=""/>
 </objecttype>
 <objecttype name="speech" color="#fff3d6">
  <property name="lines" type="string" default=""/>
  <property name="channel" type="string" default=""/>
 </objecttype>
 <objecttype name="scenery" color="#8a7a66">
  <property name="picture" type="string" default="wall"/>
 </objecttype>
 <objecttype name="zone" color="#8a7a66">
  <property name="zone" type="string" default="foundry"/>
 </objecttype>
 <objecttype name="waypoint" color="#a0a0a4">
  <property name="order" type="float" default="0"/>
  <property name="hint" type="string" default=""/>
 </objecttype>
</objecttypes>
