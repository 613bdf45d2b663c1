package dev.isotick.page;

import dev.isotick.game.Action;
import dev.isotick.game.Asset;
import dev.isotick.game.Button;
import dev.isotick.game.Event;
import dev.isotick.game.Game;
import dev.isotick.game.Pointer;
import dev.isotick.game.Stick;
import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.Translation;
import dev.isotick.internal.devices.TouchControls;
import dev.isotick.internal.files.Preload;
import dev.isotick.internal.shell.Tab;
import dev.isotick.level.TileMap;
import dev.isotick.physics.Physics;
import dev.isotick.session.Session;
import dev.isotick.session.SessionAccess;
import dev.isotick.session.SessionListener;
import dev.isotick.view.EntityView;
import dev.isotick.view.EventView;
import dev.isotick.view.View;
import dev.isotick.world.Float2Field;
import dev.isotick.world.Prefab;
import dev.isotick.world.Vec2Field;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Describes how a game looks and is played, then runs it. The page joins a room, or plays offline, as its address says.
 *
 * <p>Layers and prefabs are drawn in the order in which they are declared, in world units with y pointing down.
 */
public final class Page {
    private final Game game;
    private final Camera camera;
    private final Bindings bindings = new Bindings();
    private final Reactions reactions = new Reactions();
    private final Preload preload = new Preload();
    private final List<SessionListener> listeners = new ArrayList<>();
    private final List<Consumer<Session>> starters = new ArrayList<>();
    private final List<BiConsumer<Graphics, View>> layers = new ArrayList<>();
    private final List<BiConsumer<Graphics, View>> huds = new ArrayList<>();
    private final List<BiConsumer<Camera, View>> directors = new ArrayList<>();
    /** What runs on each frame before any drawing, with the session if the player is in a match. */
    private final List<Consumer<@Nullable Session>> updates = new ArrayList<>();

    private final List<BiConsumer<TouchControls, View>> touchRules = new ArrayList<>();
    private final Shell shell = new Shell();
    private final Map<Integer, Menu> buttons = new LinkedHashMap<>();
    private final List<Consumer<Tab>> attachments = new ArrayList<>();
    private @Nullable Followers followers;
    private @Nullable Consumer<Graphics> title;
    private boolean showsRefusals = true;
    private @Nullable Supplier<@Nullable String> credential;
    private String background = "#0b0e1a";
    private boolean pixelArt;

    private Page(Game game, double width, double height) {
        this.game = game;
        camera = new Camera(width, height);
        Translation.load();
    }

    /** Starts a page that shows the world from (0, 0) to {@code (width, height)}, unless a {@link #camera} moves. */
    public static Page of(Game game, double width, double height) {
        return new Page(game, width, height);
    }

    /** Has controls work a stick. The one that is pushed furthest wins. */
    public Page bind(Stick stick, StickControl... controls) {
        bindings.add(stick, controls);
        return this;
    }

    /** Has controls work a button. */
    public Page bind(Button button, ButtonControl... controls) {
        bindings.add(button, controls);
        return this;
    }

    /** Has controls send an action, once for each press. One that takes arguments is sent from {@link #control}. */
    public Page bind(Action action, ButtonControl... controls) {
        bindings.add(action::create, controls);
        return this;
    }

    /** Has the mouse, or a finger, work a pointer. */
    public Page bind(Pointer pointer) {
        return control((devices, view, pad) -> pad.set(pointer, devices.pointerX(), devices.pointerY()));
    }

    /** Adds code that works the pad. It runs after the bindings, on each frame and whenever a key or button changes. */
    public Page control(Controller controller) {
        bindings.add(controller);
        return this;
    }

    /**
     * Has the bindings and controls that follow work the pad of the next player at this keyboard, who gets the next
     * gamepad too. While they are here, their keys do nothing for the players before them. An address with {@code
     * players=2} brings two.
     */
    public Page nextPlayer() {
        bindings.declareFor(bindings.player() + 1);
        if (bindings.player() >= game.playersPerConnection()) {
            throw new IllegalStateException(
                    "'" + game.id() + "' takes no more players at one keyboard: raise setPlayersPerConnection");
        }
        return this;
    }

    /** Shows the touch controls only while something holds. */
    public Page showTouchControls(Predicate<View> condition) {
        touchRules.add((touch, view) -> touch.show(condition.test(view)));
        return this;
    }

    /** Shows one {@linkplain Controls#touchButton touch button} only while something holds. */
    public Page showTouchButton(String label, Predicate<View> condition) {
        touchRules.add((touch, view) -> touch.show(label, condition.test(view)));
        return this;
    }

    /** Returns a new menu. {@code page.css} can style it by its id. */
    public Menu menu(String id, Menu.Place place) {
        Menu menu = new Menu(id, place, bindings);
        updates.add(menu::update);
        return menu;
    }

    /** Returns a new button at the foot of the screen, which sends an action. */
    public Widget button(String label, Action action) {
        return buttons.computeIfAbsent(bindings.player(), player -> menu("buttons-" + player, Menu.Place.BOTTOM))
                .button(label, action);
    }

    /**
     * Has the page wait, if its address names no game or room, until a button calls {@link Shell#play}. It returns the menu for those
     * buttons. The painter draws behind it, in world units.
     */
    public Menu titleScreen(Consumer<Graphics> painter) {
        title = painter;
        Menu menu = menu("title", Menu.Place.CENTER).when(shell::atTitle);
        menu.wantsFocus = true;
        return menu;
    }

    /** Returns the card for one of the game's queues. A page has one. With no {@link #titleScreen}, the page opens on it. */
    public QueueMenu queueMenu(String queue) {
        if (!attachments.isEmpty()) {
            throw new IllegalStateException("a page has one queue menu. For other queues, use its matchmaking()");
        }
        QueueMenu card = new QueueMenu(game, queue, shell, menu("queue", Menu.Place.CENTER));
        attachments.add(card::attach);
        return card;
    }
    /** Returns what joins, leaves and invites. It works once the page has started. */
    public Shell shell() {
        return shell;
    }

    /** Takes over the showing of a refused action, given its name and the reason. */
    public Page onRefused(BiConsumer<String, String> handler) {
        showsRefusals = false;
        return listen(new SessionListener() {
            @Override
            public void refused(String name, String reason) {
                handler.accept(name, reason);
            }
        });
    }
    /** Sets the colour behind everything, in CSS. */
    public Page background(String color) {
        background = color;
        return this;
    }

    /** Has images keep hard edges when they are enlarged. */
    public Page pixelArt() {
        pixelArt = true;
        return this;
    }

    /** Returns an image from the game's folder. Like every file, it is loaded after {@link #start} and before the match. */
    public Image image(String name) {
        return new Image(preload.downloads().image(name)::content, 0, 0, 0, 0, 0);
    }

    /** Returns an image from the game's folder, cut into frames. */
    public Sheet sheet(String name, int frameWidthPx, int frameHeightPx) {
        return new Sheet(name, preload.downloads().image(name), frameWidthPx, frameHeightPx);
    }

    /** Returns the means to draw a map, whose tilesets' images are loaded with it. */
    public Tiles tiles(Asset<TileMap> map) {
        return new Tiles(map, preload.downloads());
    }

    /** Returns a sound from the game's folder. Every browser plays WAV and MP3. */
    public Sound sound(String name) {
        return Sound.of(preload.downloads().sound(name));
    }

    /** Returns a long sound from the game's folder, which is fetched as it plays. It may pause for a moment where it loops. */
    public Sound music(String name) {
        return Sound.streamed(name);
    }

    /** Has a voice come from where an entity is, and end with it. */
    public Voice follow(Voice voice, EntityView entity, Float2Field position) {
        followers().add(voice, entity, each -> each.x(position), each -> each.y(position));
        return voice;
    }

    /** Does the same for a position in fixed point. */
    public Voice follow(Voice voice, EntityView entity, Vec2Field position) {
        followers().add(voice, entity, each -> each.x(position), each -> each.y(position));
        return voice;
    }

    /** Has each entity of a prefab make a sound for as long as it is shown. {@code tuner} may change that on each frame. */
    public Page loop(Prefab prefab, Float2Field position, Sound sound, BiConsumer<Voice, EntityView> tuner) {
        Map<EntityView, Voice> voices = new LinkedHashMap<>();
        updates.add(playing -> {
            voices.values().removeIf(voice -> !voice.isPlaying());
            for (EntityView entity : playing == null
                    ? List.<EntityView>of()
                    : SessionAccess.stage(playing).entities(prefab)) {
                tuner.accept(
                        voices.computeIfAbsent(
                                entity, each -> follow(sound.loop(0).volume(1), each, position)),
                        entity);
            }
        });
        return this;
    }
    /** Adds code that points the camera before each frame is drawn, after any that was added before. */
    public Page camera(BiConsumer<Camera, View> director) {
        directors.add(director);
        return this;
    }

    /** Draws each entity of a prefab. */
    public Page draw(Prefab prefab, BiConsumer<Graphics, EntityView> painter) {
        return layer((g, view) -> {
            for (EntityView entity : view.entities(prefab)) {
                painter.accept(g, entity);
            }
        });
    }

    /** Draws every body in plain colours, until the game has art of its own. */
    public Page draw(Physics physics) {
        return layer(new PhysicsLayer(physics, false));
    }

    /** Has F2 show and hide the bodies' outlines, contacts and joints, as the newest tick has them. */
    public Page debug(Physics physics) {
        return layer(new PhysicsLayer(physics, true));
    }
    /** Draws anything, in world units. */
    public Page layer(BiConsumer<Graphics, View> painter) {
        layers.add(painter);
        return this;
    }

    /** Draws over the world, in CSS pixels from the top left. */
    public Page hud(BiConsumer<Graphics, View> painter) {
        huds.add(painter);
        return this;
    }

    /** Reacts to an event as soon as it is predicted. One that is over two seconds old, after a freeze, is left out. */
    public Page on(Event event, BiConsumer<EventView, View> reaction) {
        reactions.add(event, false, reaction);
        return this;
    }

    /** Reacts to an event once it is certain, for what must not be taken back. */
    public Page onConfirmed(Event event, BiConsumer<EventView, View> reaction) {
        reactions.add(event, true, reaction);
        return this;
    }

    /** Adds a listener for everything else: cancelled events, refused actions, entities that come and go. */
    public Page listen(SessionListener listener) {
        listeners.add(listener);
        return this;
    }

    /** Adds code that is given each session as it starts, to send and receive messages or to read its meters. */
    public Page onSession(Consumer<Session> starter) {
        starters.add(starter);
        return this;
    }

    /**
     * Sets where the proof of who the player is comes from, for the server's admit handler; null is a guest's. It is asked
     * at each join. Unless told, it is what followed {@code #credential=} in the address that this tab was opened with.
     */
    public Page credential(Supplier<@Nullable String> source) {
        credential = source;
        return this;
    }

    /** Joins the match, or shows the title screen, and runs for as long as the tab is open. */
    public void start() {
        Graphics graphics = new Graphics(camera, pixelArt);
        ScopeLayer scope = new ScopeLayer(game);
        Tab tab = new Tab(game, preload);
        tab.hasTitleScreen = title != null;
        tab.notices.showsRefusals = showsRefusals;
        shell.attach(tab);
        TouchControls touch = bindings.attach(Browser.element("stage"), tab.match, camera).touch;
        if (credential != null) {
            tab.match.request = tab.match.request.credential(credential);
        }
        attachments.forEach(attachment -> attachment.accept(tab));
        tab.match.listeners.add(reactions);
        listeners.forEach(tab.match.listeners::add);
        tab.run(session -> starters.forEach(starter -> starter.accept(session)), bindings::apply, shown -> {
            View view = shown == null ? null : shown.view();
            Session playing = view == null ? null : tab.match.current();
            updates.forEach(update -> update.accept(playing));
            if (shown != null && view != null && (title == null || !shell.atTitle())) {
                touchRules.forEach(rule -> rule.accept(touch, view));
                paint(graphics, scope, shown);
            } else if (title != null && tab.isLoaded()) {
                graphics.beginFrame(background);
                graphics.useWorldUnits();
                title.accept(graphics);
            }
            if (followers != null) {
                followers.update(playing == null ? null : view);
            }
        });
    }

    private Followers followers() {
        if (followers == null) {
            followers = new Followers(camera);
        }
        return followers;
    }

    private Page layer(PhysicsLayer layer) {
        return onSession(layer::follow).layer(layer::draw);
    }

    private void paint(Graphics graphics, ScopeLayer scope, Session session) {
        View view = session.view();
        reactions.run(view);
        graphics.beginFrame(background);
        for (BiConsumer<Camera, View> director : directors) {
            director.accept(camera, view);
        }
        boolean showScope = scope.frame(camera, session);
        for (BiConsumer<Graphics, View> layer : layers) {
            graphics.useWorldUnits();
            layer.accept(graphics, view);
        }
        if (showScope) {
            graphics.useWorldUnits();
            scope.draw(graphics, session);
        }
        for (BiConsumer<Graphics, View> hud : huds) {
            graphics.usePixels();
            hud.accept(graphics, view);
        }
    }
}
