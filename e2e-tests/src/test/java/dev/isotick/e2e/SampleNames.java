package dev.isotick.e2e;

import dev.isotick.game.Action;
import dev.isotick.game.Asset;
import dev.isotick.game.Button;
import dev.isotick.game.Event;
import dev.isotick.game.Game;
import dev.isotick.game.Message;
import dev.isotick.game.Stick;
import dev.isotick.level.TileMap;
import dev.isotick.math.Float2;
import dev.isotick.page.Camera;
import dev.isotick.page.Graphics;
import dev.isotick.page.Image;
import dev.isotick.page.Menu;
import dev.isotick.page.Page;
import dev.isotick.physics.Physics;
import dev.isotick.server.RunningServer;
import dev.isotick.session.Host;
import dev.isotick.session.Session;
import dev.isotick.space.GridCell;
import dev.isotick.world.BoolField;
import dev.isotick.world.EnumField;
import dev.isotick.world.Float2Field;
import dev.isotick.world.FloatField;
import dev.isotick.world.IntField;
import dev.isotick.world.Player;
import dev.isotick.world.Prefab;
import dev.isotick.world.RadiansField;
import dev.isotick.world.TextField;
import dev.isotick.world.World;
import java.nio.file.Path;

/** The game, and the things around it, that the manual's samples take for granted. Nothing here is ever run. */
public class SampleNames extends Game {
    public static final float SPEED = 1;
    public static final int NET = 1;

    public enum Phase {
        BREAK
    }

    public enum Item {
        SWORD
    }

    public enum Course {
        CAVE
    }

    public interface User {
        String id();

        int level();
    }

    /** An author's own code. */
    public interface Backend {
        User bySession(String credential);

        String signIn(String form);

        void saveOnce(String key, String account);

        Object best(String level);

        void send(Object link);
    }

    public Backend users, results, scores, mail;
    public String[] args;
    public String account, room, ada, bo;
    public Path file;

    public SampleNames game;
    public Float2Field pos, vel, at;
    public RadiansField facing;
    public FloatField radius, mass, speed, loudness;
    public IntField gold, goals, health, leader, level, turn, turnSeconds, deadline, winner;
    public BoolField cloaked, dungeon, hat, ranked, ready;
    public EnumField<Phase> phase;
    public EnumField<Item> item;
    public TextField motto;
    public Prefab ball, car, chest, creature, hero, runner, tower;
    public Stick move;
    public Button fire, jump;
    public Action buy, kick, readyUp, setMotto;
    public Event bump, collected, crashed, paid;
    public Message mark;
    public Asset<TileMap> map;
    public Physics physics;

    public World world;
    public Player player;
    public int e, chassis, wheel, seat;
    public GridCell from, to;
    public Float2 goal;

    public Page page;
    public Menu title;
    public Graphics g;
    public Camera camera;
    public Image logo;
    public Session session;
    public Host host;
    public RunningServer server;

    public SampleNames() {
        super("sample");
    }

    public void walk(World in, int entity) {}

    public void roam(World in, int entity) {}

    public void showdown(World in, Player caller) {}

    public void moveForLatePlayer(World in) {}

    public void show(int from, Float2 place) {}
}
