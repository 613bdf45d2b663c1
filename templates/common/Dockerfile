FROM maven:3-eclipse-temurin-21 AS build
WORKDIR /game
COPY . .
RUN mvn -B -q package

FROM eclipse-temurin:21-jre
RUN useradd --system game && install -d -o game /data
COPY --from=build /game/target/@name@.jar /game.jar
USER game
ENV ISOTICK_HOST=0.0.0.0 ISOTICK_DATA_DIR=/data
VOLUME /data
EXPOSE 3000/tcp 3000/udp
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=60", "-XX:+UseG1GC", "-XX:+ExitOnOutOfMemoryError", "-jar", "/game.jar"]
