<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="rock" tilewidth="16" tileheight="16" spacing="2" margin="1" tilecount="6" columns="3">
 <image source="art/rock.png" trans="ff00ff" width="54" height="36"/>
 <tile id="0">
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="1" type="slope">
  <objectgroup>
   <object id="1" x="0.18" y="15.82">
    <polygon points="0,0 15.9,-16.1 16,0.3"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="ledge">
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="3">
  <properties>
   <property name="script" type="file" value="art/hit.txt"/>
  </properties>
  <animation>
   <frame tileid="3" duration="100000"/>
   <frame tileid="4" duration="50"/>
  </animation>
 </tile>
</tileset>
