package dev.isotick.internal.rules;

import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.store.Sequences;
import dev.isotick.internal.store.Store;
import dev.isotick.world.Data;
import dev.isotick.world.Player;
import dev.isotick.world.PlayerRule;
import dev.isotick.world.Presence;
import dev.isotick.world.World;
import dev.isotick.world.WorldAccess;
import dev.isotick.world.WorldRule;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Joining, leaving and stepping away. They are actions of the host, so every peer applies them on the same tick. */
public final class Seating {
    private static final String PROFILE = "isotick-profile";

    /** The action that tells the world whom a seat is for, and the fields that it sets. They are the seat's, not its player's. */
    private record Plan(RowShape shape, FieldInfo team, FieldInfo expected) {}

    final RowShape join;
    final RowShape leave;
    final RowShape change;

    /** The fields of a player that come with their join. */
    public final RowShape profile;

    /** Runs once a player is gone, whether or not a computer has taken over. */
    public WorldRule afterLeave = world -> {};

    private final Layout layout;
    private final FieldInfo seat;
    private final List<PlayerRule> onJoin;
    private final List<PlayerRule> onLeave;
    private @Nullable Plan plan;

    Seating(Layout layout, List<PlayerRule> onJoin, List<PlayerRule> onLeave) {
        this.layout = layout;
        this.onJoin = onJoin;
        this.onLeave = onLeave;
        join = layout.shape("isotick-join", RowShape.Role.PAYLOAD);
        leave = layout.shape("isotick-leave", RowShape.Role.PAYLOAD);
        seat = layout.builtIn(join, "seat", FieldInfo.Kind.INT, 1).range(0, Layout.MAX_SEATS - 1);
        join.add(layout.computer);
        join.add(layout.name);
        leave.add(seat);
        change = layout.shape("isotick-presence", RowShape.Role.PAYLOAD);
        change.add(seat);
        change.add(layout.presence);
        profile = layout.shape(PROFILE, RowShape.Role.PAYLOAD);
    }

    /** Returns whether a schema, such as a recording's, has accounts or profiles in it. */
    public static boolean holdsIdentities(Layout layout) {
        boolean holds = false;
        for (RowShape shape : layout.shapes) {
            holds |= shape.name.equals(PROFILE) && shape.fields.length > 0;
        }
        for (FieldInfo field : layout.fields) {
            holds |= field.name.equals("$account");
        }
        return holds;
    }

    public void enableAccounts() {
        if (layout.account == null) {
            layout.account = layout.builtIn(layout.player, "account", FieldInfo.Kind.TEXT, 1 + WorldAccount.MAX_LENGTH)
                    .shownTo(FieldInfo.Audience.HOST);
            join.add(layout.account);
        }
    }

    RowShape enablePlans(FieldInfo team, FieldInfo expected) {
        RowShape shape = layout.shape("isotick-plan", RowShape.Role.PAYLOAD);
        shape.add(seat);
        shape.add(team);
        shape.add(expected);
        plan = new Plan(shape, team, expected);
        return shape;
    }

    /** Returns null for a game that has no teams. */
    public @Nullable Data planning(int index, int team, boolean expected) {
        if (plan == null) {
            return null;
        }
        Data data = WorldAccess.newData(plan.shape);
        WorldAccess.cells(data)[seat.offsetIn(plan.shape)] = index;
        WorldAccess.cells(data)[plan.team.offsetIn(plan.shape)] = team;
        WorldAccess.cells(data)[plan.expected.offsetIn(plan.shape)] = expected ? 1 : 0;
        return data;
    }

    /** Returns a player's profile as the world has it now. */
    public Data profileOf(Player player) {
        Store store = WorldAccess.store(player.world());
        Data data = WorldAccess.newData(profile);
        for (FieldInfo field : profile.fields) {
            System.arraycopy(
                    store.cells,
                    store.find(player.id(), field),
                    WorldAccess.cells(data),
                    field.offsetIn(profile),
                    field.lanes);
        }
        return data;
    }

    void plan(World world, Player sender, Data data) {
        Plan fields = Objects.requireNonNull(plan);
        int player = Layout.playerId(WorldAccess.cells(data)[seat.offsetIn(fields.shape)]);
        WorldAccess.store(world)
                .copyIn(player, new FieldInfo[] {fields.team, fields.expected}, fields.shape, WorldAccess.cells(data));
    }

    public void addToProfile(FieldInfo field) {
        layout.player.add(field);
        profile.add(field);
        join.add(field);
    }

    public Data joining(int index, String name, boolean computer, Identity identity) {
        Data data = joining(index, name, computer);
        FieldInfo account = layout.account;
        if (account != null) {
            System.arraycopy(
                    Sequences.cells(account, WorldAccount.of(identity.signedIn())),
                    0,
                    WorldAccess.cells(data),
                    account.offsetIn(join),
                    account.lanes);
        }
        Data values = identity.profile();
        for (int i = 0; values != null && i < profile.fields.length; i++) {
            FieldInfo field = profile.fields[i];
            System.arraycopy(
                    WorldAccess.cells(values),
                    field.offsetIn(profile),
                    WorldAccess.cells(data),
                    field.offsetIn(join),
                    field.lanes);
        }
        return data;
    }

    public Data joining(int index, String name, boolean computer) {
        Data data = WorldAccess.newData(join);
        WorldAccess.cells(data)[seat.offsetIn(join)] = index;
        WorldAccess.cells(data)[layout.computer.offsetIn(join)] = computer ? 1 : 0;
        System.arraycopy(
                Sequences.cells(layout.name, name),
                0,
                WorldAccess.cells(data),
                layout.name.offsetIn(join),
                layout.name.lanes);
        return data;
    }

    /** Returns the seat that an action fills, or -1 if it is no join. */
    public int seatJoinedBy(Data action) {
        return WorldAccess.shape(action) == join ? WorldAccess.cells(action)[seat.offsetIn(join)] : -1;
    }

    public Data leaving(int index) {
        Data data = WorldAccess.newData(leave);
        WorldAccess.cells(data)[seat.offsetIn(leave)] = index;
        return data;
    }

    public Data changing(int index, Presence presence) {
        Data data = WorldAccess.newData(change);
        WorldAccess.cells(data)[seat.offsetIn(change)] = index;
        WorldAccess.cells(data)[layout.presence.offsetIn(change)] = presence.ordinal();
        return data;
    }

    void change(World world, Player sender, Data data) {
        Player player = world.player(WorldAccess.cells(data)[seat.offsetIn(change)]);
        WorldAccess.store(world)
                .set(player.id(), layout.presence, WorldAccess.cells(data)[layout.presence.offsetIn(change)]);
    }

    void join(World world, Player sender, Data data) {
        Store store = WorldAccess.store(world);
        Player player = world.player(WorldAccess.cells(data)[seat.offsetIn(join)]);
        Sequences.setText(
                store, player.id(), layout.name, Sequences.text(WorldAccess.cells(data), layout.name.offsetIn(join)));
        boolean computer = WorldAccess.cells(data)[layout.computer.offsetIn(join)] != 0;
        if (player.present() && computer == player.computer()) {
            // A join with no leave before it only gives a name to whoever is there.
            return;
        }
        boolean takesOver = player.present();
        store.set(player.id(), layout.present, 1);
        store.set(player.id(), layout.joinedAt, store.tick());
        store.set(player.id(), layout.computer, computer ? 1 : 0);
        if (layout.account != null) {
            store.copyIn(player.id(), new FieldInfo[] {layout.account}, join, WorldAccess.cells(data));
        }
        if (takesOver) {
            // Or it hands all that a leaver had to a computer.
            store.set(player.id(), layout.presence, Presence.HERE.ordinal());
            afterLeave.run(world);
            return;
        }
        if (plan != null) {
            store.set(player.id(), plan.expected, 0);
        }
        store.copyIn(player.id(), profile.fields, join, WorldAccess.cells(data));
        for (PlayerRule rule : onJoin) {
            rule.run(world, player);
        }
    }

    void leave(World world, Player sender, Data data) {
        Player player = world.player(WorldAccess.cells(data)[seat.offsetIn(leave)]);
        if (!player.present()) {
            return;
        }
        for (PlayerRule rule : onLeave) {
            rule.run(world, player);
        }
        Store store = WorldAccess.store(world);
        for (int slot = store.nextLive(layout.player.endSlot, layout.slots);
                slot < layout.slots;
                slot = store.nextLive(slot + 1, layout.slots)) {
            int entity = store.idAt(slot);
            if (world.owner(entity) != player) {
                continue;
            }
            if (layout.shapeOf(slot).role == RowShape.Role.PLAYER_PREFAB) {
                world.despawn(entity);
            } else {
                world.setOwner(entity, world.nobody());
            }
        }
        for (FieldInfo field : layout.player.fields) {
            // The next player's ids carry on from this one's, so that old references still miss.
            boolean stays = field.countsSpawns || (plan != null && field == plan.team);
            for (int lane = 0; lane < field.lanes && !stays; lane++) {
                store.write(player.id(), store.find(player.id(), field) + lane, field.initial[lane]);
            }
        }
        afterLeave.run(world);
    }
}
