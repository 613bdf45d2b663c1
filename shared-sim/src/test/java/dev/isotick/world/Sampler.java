package dev.isotick.world;

import dev.isotick.game.Action;
import dev.isotick.game.Axis;
import dev.isotick.game.Button;
import dev.isotick.game.Game;
import dev.isotick.game.Pointer;
import dev.isotick.game.Stick;
import dev.isotick.internal.rules.InputLanes;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.timeline.Command;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.math.Dice;
import dev.isotick.math.Fix;
import dev.isotick.math.Quat;
import dev.isotick.math.Vec3;
import dev.isotick.space.Bodies;
import dev.isotick.space.Space;
import java.util.List;
import java.util.stream.IntStream;

/** A game with one of everything, whose one system runs whatever a test hands it. */
public final class Sampler extends Game {
    public enum Suit {
        CLUBS,
        HEARTS,
        SPADES
    }

    public final Stick move = stick("move");
    public final Button fire = button("fire");
    public final Axis gear = axis("gear", 1, 5);
    public final Pointer aim = pointer("aim");

    public final Vec2Field pos = vec2("pos");
    public final Vec2Field vel = vec2("vel");
    public final FixField radius = fixed("radius");
    public final FixField mass = fixed("mass");
    public final IntField health = integer("health").range(-5, 100).initially(80);
    public final FixField heat = fixed("heat").range(0, Fix.ONE);
    public final BoolField lit = bool("lit").initially(true);
    public final EnumField<Suit> suit = choice("suit", Suit.values()).initially(Suit.HEARTS);
    public final AngleField facing = angle("facing");
    public final EntityField target = entity("target");
    public final Vec3Field place = vec3("place");
    public final QuatField turn = quat("turn");
    public final ListField cards = list("cards", 3).range(1, 52);
    public final TextField label = text("label", 4);
    public final IntField round = global(integer("round"));
    public final IntField score = perPlayer(integer("score").initially(3));

    private final Component all = component("all", health, heat, lit, suit, facing, target, place, turn, cards, label);
    public final Prefab crate = prefab("crate", pos, all).limit(8);
    public final Prefab ball = prefab("ball", pos, vel, radius, mass).limit(200);
    public final Prefab shot = playerPrefab("shot", pos).limit(4);
    public final Query placed = having(pos);
    public final Query heavy = having(pos, mass);
    public final Query cratesAndShots = anyOf(shot, crate);

    public final Space space = new Space(placed, pos, radius);
    public final List<Space> otherCellSizes = IntStream.of(1, Fix.HALF, Fix.of(37), Fix.MAX)
            .mapToObj(size -> new Space(placed, pos, radius).cellSize(size))
            .toList();
    public final Bodies bodies = new Bodies(new Space(ball, pos, radius), vel, mass);

    public final Action order = action("order", pos, all);
    public final Action reset = action("reset").hostOnly();

    WorldRule script = world -> {};

    public Sampler() {
        super("sampler");
        setSeats(3);
        onAction(order, (world, sender, data) -> score.add(sender, data.get(health)));
        onAction(reset, (world, sender, data) -> round.set(world, 0));
        system("script", world -> script.run(world)).hostOnly();
    }

    public Data randomOrder(Dice dice) {
        Data data = order.create()
                .set(pos, dice.bits(), dice.bits() >> 20)
                .set(health, dice.between(-5, 100))
                .set(heat, dice.fraction())
                .set(lit, dice.chance(1, 2))
                .set(suit, Suit.values()[dice.below(3)])
                .set(facing, dice.angle())
                .set(target, dice.bits())
                .set(place, new Vec3(Fix.MIN, dice.bits(), Fix.MAX))
                .set(turn, Quat.about(new Vec3(1, 2, 3), dice.angle()))
                .set(label, "é🚀" + dice.below(1000));
        for (int left = dice.below(4); left > 0; left--) {
            data.add(cards, dice.between(1, 52));
        }
        return data;
    }

    /** Returns a frame of random inputs and actions. */
    public Frame randomFrame(Dice dice) {
        Frame frame = new Frame(rulebook());
        InputLanes lanes = rulebook().inputs;
        for (int i = 0; i < frame.inputs.length; i++) {
            FieldInfo field = lanes.lane(i % lanes.count()).field();
            frame.inputs[i] = dice.chance(1, 4) ? dice.between(field.min, field.max) : frame.inputs[i];
        }
        for (int left = dice.below(3); left > 0; left--) {
            frame.commands.add(new Command(dice.between(Command.HOST, 2), 0, randomOrder(dice)));
        }
        return frame;
    }

    /** Makes a few random spawns, despawns and writes. */
    public void stir(World world, Dice dice) {
        for (int left = dice.below(8); left > 0; left--) {
            Prefab prefab = List.of(crate, ball, ball, shot).get(dice.below(4));
            Player owner = world.player(dice.between(-1, 2));
            int e = prefab.first(world);
            for (int skips = dice.below(1 + prefab.count(world)); skips > 1; skips--) {
                e = prefab.next(world, e);
            }
            switch (dice.below(6)) {
                case 0 -> world.despawn(e);
                case 1, 2, 3 -> e = prefab.hasRoom(world, owner) ? prefab.spawn(world, owner) : e;
                case 4 -> world.teleport(e);
                default ->
                    score.add(owner, world.secret().below(9) + world.random(e).below(9));
            }
            pos.set(world, e, dice.between(Fix.of(-20), Fix.of(20)), dice.between(Fix.of(-20), Fix.of(20)));
            if (prefab == ball) {
                radius.set(world, e, dice.below(Fix.of(dice.chance(1, 10) ? 9 : 2)));
            } else if (prefab == crate) {
                label.set(world, e, "🚀" + dice.below(5000));
                health.set(world, e, dice.between(-9, 120));
                if (cards.size(world, e) == cards.capacity()) {
                    cards.remove(world, e, dice.below(3));
                } else {
                    cards.add(world, e, dice.below(60));
                }
            }
        }
    }
}
