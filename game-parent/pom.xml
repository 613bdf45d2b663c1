<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <!-- It has no parent, so that a game inherits neither Isotick's licence nor its linters. -->
  <groupId>dev.isotick</groupId>
  <artifactId>isotick-game-parent</artifactId>
  <version>0.2.0</version>
  <packaging>pom</packaging>
  <name>Isotick parent for games</name>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>

    <isotick.version>0.2.0</isotick.version>
    <junit.version>5.14.5</junit.version>
    <logback.version>1.6.8</logback.version>
    <teavm.version>0.16.0</teavm.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.isotick</groupId>
      <artifactId>isotick-server</artifactId>
      <version>${isotick.version}</version>
    </dependency>
    <dependency>
      <groupId>ch.qos.logback</groupId>
      <artifactId>logback-classic</artifactId>
      <version>${logback.version}</version>
      <scope>runtime</scope>
    </dependency>
    <!-- These two end up in the page's script, and not in the jar. -->
    <dependency>
      <groupId>dev.isotick</groupId>
      <artifactId>isotick-web-client</artifactId>
      <version>${isotick.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>${junit.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.16.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.6</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-shade-plugin</artifactId>
          <version>3.6.2</version>
        </plugin>
      </plugins>
    </pluginManagement>
    <plugins>
      <!-- Only so that "mvn spotless:check" knows the name in every module of Isotick's own build. -->
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>3.11.0</version>
        <inherited>false</inherited>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- On in every project that has source, and so not in this one. -->
    <profile>
      <id>isotick-game</id>
      <activation>
        <file>
          <exists>${basedir}/src/main/java</exists>
        </file>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>dev.isotick</groupId>
            <artifactId>isotick-maven-plugin</artifactId>
            <version>${isotick.version}</version>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                  <goal>bundle</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-shade-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>shade</goal>
                </goals>
                <configuration>
                  <outputFile>${project.build.directory}/${project.artifactId}.jar</outputFile>
                  <createDependencyReducedPom>false</createDependencyReducedPom>
                  <!-- The build has read the maps, so the jar needs none of this library's 7 MB. -->
                  <artifactSet>
                    <excludes>
                      <exclude>com.github.luben:zstd-jni</exclude>
                    </excludes>
                  </artifactSet>
                  <filters>
                    <filter>
                      <artifact>*:*</artifact>
                      <excludes>
                        <exclude>**/module-info.class</exclude>
                        <exclude>META-INF/MANIFEST.MF</exclude>
                        <exclude>META-INF/INDEX.LIST</exclude>
                        <!-- Bouncy Castle's signature holds only for its own jar. -->
                        <exclude>META-INF/*.SF</exclude>
                        <exclude>META-INF/*.DSA</exclude>
                        <exclude>META-INF/*.RSA</exclude>
                        <exclude>**/OSGI-INF/MANIFEST.MF</exclude>
                        <exclude>META-INF/maven/**</exclude>
                        <exclude>META-INF/native-image/**</exclude>
                        <exclude>META-INF/proguard/**</exclude>
                        <exclude>META-INF/DEPENDENCIES*</exclude>
                        <exclude>META-INF/io.netty.versions.properties</exclude>
                      </excludes>
                    </filter>
                    <!-- It keeps the 64-bit platforms that servers and their authors use. -->
                    <filter>
                      <artifact>org.xerial:sqlite-jdbc</artifact>
                      <excludes>
                        <exclude>org/sqlite/native/FreeBSD/**</exclude>
                        <exclude>org/sqlite/native/Linux-Android/**</exclude>
                        <exclude>org/sqlite/native/*/arm*/**</exclude>
                        <exclude>org/sqlite/native/*/x86/**</exclude>
                        <exclude>org/sqlite/native/*/ppc64/**</exclude>
                        <exclude>org/sqlite/native/*/riscv64/**</exclude>
                      </excludes>
                    </filter>
                    <!-- Each platform's jar has the same licences. Those of linux-x86_64 are kept. -->
                    <filter>
                      <artifact>io.netty:netty-codec-native-quic:*:linux-aarch_64</artifact>
                      <excludes>
                        <exclude>META-INF/license/**</exclude>
                      </excludes>
                    </filter>
                    <filter>
                      <artifact>io.netty:netty-codec-native-quic:*:osx-*</artifact>
                      <excludes>
                        <exclude>META-INF/license/**</exclude>
                      </excludes>
                    </filter>
                    <filter>
                      <artifact>io.netty:netty-codec-native-quic:*:windows-*</artifact>
                      <excludes>
                        <exclude>META-INF/license/**</exclude>
                      </excludes>
                    </filter>
                  </filters>
                  <transformers>
                    <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                    <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                      <resource>META-INF/LICENSE</resource>
                    </transformer>
                    <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                      <resource>META-INF/LICENSE.txt</resource>
                    </transformer>
                    <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                      <resource>META-INF/LICENSE.md</resource>
                    </transformer>
                    <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                      <resource>META-INF/NOTICE</resource>
                    </transformer>
                    <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                      <resource>META-INF/NOTICE.txt</resource>
                    </transformer>
                    <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                      <mainClass>${isotick.main}</mainClass>
                      <manifestEntries>
                        <Implementation-Version>${isotick.version}</Implementation-Version>
                        <Multi-Release>true</Multi-Release>
                        <!-- QUIC is a native library, of which Java 24 and later would warn. -->
                        <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                      </manifestEntries>
                    </transformer>
                  </transformers>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
