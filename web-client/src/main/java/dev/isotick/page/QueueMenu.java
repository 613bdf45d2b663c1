package dev.isotick.page;

import dev.isotick.connect.ConnectorListener;
import dev.isotick.connect.Matchmaking;
import dev.isotick.connect.StopReason;
import dev.isotick.game.Game;
import dev.isotick.game.GameAccess;
import dev.isotick.game.MatchQueue;
import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.Translation;
import dev.isotick.internal.shell.Tab;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.transport.CloseReason;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.dom.html.HTMLSelectElement;

/**
 * A card on the title screen for one of the game's queues: the wait, the party and the leaderboard. Players come back to it
 * after each match. {@code page.css} can style it as {@code #queue}.
 */
public final class QueueMenu {
    private final Game game;
    private final String queue;
    private final Shell shell;
    private final Menu menu;
    private final Map<String, String> filters = new LinkedHashMap<>();
    private final HTMLElement members = Browser.create("ul", "");
    private final HTMLElement board = Browser.create("table", "");
    private final HTMLInputElement link = (HTMLInputElement) Browser.create("input", "");
    private @Nullable Tab tab;
    private @Nullable Matchmaking matchmaking;
    private Matchmaking.State shownState = Matchmaking.State.NONE;
    private List<Matchmaking.Member> shownMembers = new ArrayList<>();
    private List<Matchmaking.Standing> shownBoard = new ArrayList<>();
    private boolean open;
    private boolean isOnlyMenu;
    private boolean aroundMe = true;
    private String whyStopped = "";

    /** The player's rating as they were last matched, which is 0 if none was shown. */
    private @Nullable Integer ratingBefore;

    QueueMenu(Game game, String queue, Shell shell, Menu menu) {
        this.game = game;
        this.queue = queue;
        this.shell = shell;
        this.menu = menu.when(() -> (open || isOnlyMenu) && shell.atTitle());
        MatchQueue rules = GameAccess.queues(game).get(queue);
        if (rules == null) {
            throw new IllegalArgumentException("'" + game.id() + "' has no queue '" + queue + "'");
        }
        menu.text(this::news).id("queue-news");
        menu.text(this::ratingNews).id("queue-rating").when(() -> !ratingNews().isEmpty());
        GameAccess.filters(rules)
                .forEach(name -> addFilter(game.rulebook().options.find(name)));
        addQueue();
        int largestTeam = 0;
        for (int size : GameAccess.teamSizes(rules)) {
            largestTeam = Math.max(largestTeam, size);
        }
        addParty(largestTeam > 1);
        if (GameAccess.isRated(rules)) {
            addLeaderboard();
        }
        menu.button("Back", this::close).id("queue-back").when(() -> is(Matchmaking.State.NONE) && !isOnlyMenu);
        menu.button("Play", () -> {
                    close();
                    shell.play();
                })
                .when(() -> is(Matchmaking.State.NONE) && isOnlyMenu);
    }

    /** Shows it in place of the title screen's menu. Call it from a button. */
    public void open() {
        open = true;
        menu.wantsFocus = true;
        Browser.setParameter("queue", queue);
        matchmaking().refresh();
        loadBoard();
    }

    /** Returns what it works with, for a view that shows more. It is there once the page has started. */
    public Matchmaking matchmaking() {
        if (matchmaking == null) {
            throw new IllegalStateException("the page has not started: use the queue from a button or a painter");
        }
        return matchmaking;
    }

    void attach(Tab started) {
        tab = started;
        isOnlyMenu = !started.hasTitleScreen;
        started.hasTitleScreen = true;
        matchmaking =
                new Matchmaking(started.match.connector, () -> started.match.request.name(shell.name()), started::play);
        matchmaking.onChange(this::show);
        started.match.listeners.add(new ConnectorListener() {
            @Override
            public void stopped(StopReason why) {
                comeBack(why);
            }
        });
        started.whenLoaded = () -> {
            String party = Browser.parameter("party");
            if (party != null) {
                Browser.setParameter("party", null);
            }
            if (shell.hasServer()
                    && (party != null || Browser.parameter("queue") != null || (isOnlyMenu && shell.atTitle()))) {
                open();
            }
            if (shell.hasServer() && party != null) {
                matchmaking().joinParty(party);
            }
        };
    }

    private void addQueue() {
        menu.button("Find a match", () -> {
                    whyStopped = "";
                    matchmaking().queue(queue, filters);
                })
                .id("queue-find")
                .primary()
                .when(() -> is(Matchmaking.State.NONE) && matchmaking().leads());
        menu.button("Back to the match", () -> matchmaking().rejoin())
                .when(() -> is(Matchmaking.State.MATCHED) && !whyStopped.isEmpty());
        menu.button("Cancel", () -> matchmaking().cancel()).id("queue-cancel").when(() -> !is(Matchmaking.State.NONE));
    }

    /** Somebody who comes in a party can leave it, even where every team is one player. */
    private void addParty(boolean fitsATeam) {
        BooleanSupplier inParty = () -> !matchmaking().partyCode().isEmpty();
        BooleanSupplier alone = () -> fitsATeam && !inParty.getAsBoolean() && is(Matchmaking.State.NONE);
        menu.button("Start a party", () -> matchmaking().openParty())
                .id("party-open")
                .when(alone);
        menu.textBox("A party's code", "Join", code -> matchmaking().joinParty(code))
                .id("party-join")
                .when(alone);
        menu.add(members).id("party-members").when(inParty);
        menu.text(() -> Translation.say("Party code: {0}", matchmaking().partyCode()))
                .id("party-code")
                .when(inParty);
        link.setReadOnly(true);
        link.setAttribute("aria-label", Translation.say("Invite link"));
        menu.add(link).id("party-link").when(inParty);
        menu.button("Copy the invite link", () -> Browser.copy(link)).when(inParty);
        menu.button("Leave the party", () -> matchmaking().leaveParty())
                .id("party-leave")
                .when(inParty);
    }

    private void addLeaderboard() {
        board.setAttribute("aria-label", Translation.say("Leaderboard"));
        menu.add(board).id("leaderboard").when(() -> !shownBoard.isEmpty());
        Runnable flip = () -> {
            aroundMe = !aroundMe;
            loadBoard();
        };
        menu.button("Top players", flip)
                .when(() ->
                        aroundMe && !shownBoard.isEmpty() && shownBoard.get(0).rank() > 1);
        menu.button("Around me", flip).when(() -> !aroundMe);
    }

    /** A choice gets a list. Any other filter is as the page's address has it. */
    private void addFilter(FieldInfo option) {
        String asked = Browser.parameter("option." + option.name);
        if (asked != null) {
            filters.put(option.name, asked);
        }
        if (option.choices.length > 0) {
            HTMLSelectElement list = (HTMLSelectElement) Browser.create("select", "");
            list.setAttribute("aria-label", Translation.say(option.name));
            String usual = game.rulebook()
                    .options
                    .text(
                            GameAccess.optionsOf(
                                    Objects.requireNonNull(
                                            GameAccess.queues(game).get(queue)),
                                    game),
                            option);
            for (Enum<?> choice : option.choices) {
                Browser.append(list, "option", "", Translation.say(choice.toString()));
                if (choice.name().equalsIgnoreCase(asked == null ? usual : asked)) {
                    list.setSelectedIndex(choice.ordinal());
                }
            }
            Browser.on(
                    list, "input", event -> filters.put(option.name, option.choices[list.getSelectedIndex()].name()));
            menu.add(list)
                    .when(() -> is(Matchmaking.State.NONE) && matchmaking().leads());
        }
    }

    private String news() {
        Matchmaking now = matchmaking();
        if (is(Matchmaking.State.WAITING)) {
            int seconds = now.waitedSeconds();
            return Translation.say(
                    "Looking for a match: {0}", seconds / 60 + (seconds % 60 < 10 ? ":0" : ":") + seconds % 60);
        }
        String problem = now.problem().isEmpty() ? whyStopped : now.problem();
        return problem.isEmpty() && !now.leads()
                ? Translation.say("Your party's leader will start the search.")
                : Translation.say(problem);
    }

    private String ratingNews() {
        int rating = ownRating();
        if (ratingBefore == null || rating == 0 || rating == ratingBefore || !is(Matchmaking.State.NONE)) {
            return "";
        }
        int change = rating - ratingBefore;
        String by = ratingBefore == 0 ? "" : (change > 0 ? " (+" : " (") + change + ")";
        return Translation.say("Your rating is now {0}.", rating + by);
    }

    private int ownRating() {
        for (Matchmaking.Standing standing : shownBoard) {
            if (standing.you()) {
                return standing.rating();
            }
        }
        return 0;
    }

    /** A list that has not changed is left alone, so that a screen reader keeps its place. */
    private void show() {
        Matchmaking now = matchmaking();
        if (shownState == Matchmaking.State.MATCHED && !is(shownState)) {
            whyStopped = "";
            loadBoard();
        }
        if (shownState != Matchmaking.State.MATCHED && is(Matchmaking.State.MATCHED)) {
            ratingBefore = ownRating();
        }
        shownState = now.state();
        link.setValue(partyLink(game.id(), now.partyCode()));
        if (!shownMembers.equals(now.members())) {
            shownMembers = now.members();
            members.setTextContent("");
            for (Matchmaking.Member member : shownMembers) {
                Browser.append(Browser.append(members, "li", member.you() ? "you" : "", ""), "bdi", "", member.name());
            }
        }
        if (!shownBoard.equals(now.leaderboard())) {
            shownBoard = now.leaderboard();
            board.setTextContent("");
            for (Matchmaking.Standing standing : shownBoard) {
                HTMLElement row = Browser.append(board, "tr", standing.you() ? "you" : "", "");
                Browser.append(row, "td", "rank", String.valueOf(standing.rank()));
                Browser.append(Browser.append(row, "td", "name", ""), "bdi", "", standing.name());
                Browser.append(row, "td", "rating", String.valueOf(standing.rating()));
            }
        }
    }

    private void comeBack(StopReason why) {
        Tab started = Objects.requireNonNull(tab);
        boolean leavesThePage = why.is(CloseReason.LEFT) || why.is(CloseReason.OTHER_VERSION);
        if ((open || matchmaking().wasMatched()) && !leavesThePage && !started.match.isOverForGood()) {
            whyStopped = why.is(CloseReason.ENDED) || why.is(CloseReason.ROOM_CLOSED) ? "" : why.message();
            started.showTitle();
            open();
        }
    }

    private void close() {
        open = false;
        whyStopped = "";
        Browser.setParameter("queue", null);
    }

    private void loadBoard() {
        if (GameAccess.isRated(Objects.requireNonNull(GameAccess.queues(game).get(queue)))) {
            matchmaking().loadLeaderboard(queue, aroundMe);
        }
    }

    private boolean is(Matchmaking.State state) {
        return matchmaking().state() == state;
    }

    @JSBody(
            params = {"game", "code"},
            script = "return new URL('?game=' + game + '&party=' + code, location.href).href;")
    private static native String partyLink(String game, String code);
}
