#include "packs/packs.hpp"

// The sixteen materials of the elements rules, of which the classic and lab rules have the first few. Saved scenes
// replay by the numbers of motion, ageing and reactions: they must never change. Chances are in 1024ths.
namespace sandglyph::detail {
namespace {

constexpr Chance in_1024ths(Chance count) {
    return count * (certain / 1024);
}

MaterialSet set_of(std::initializer_list<Material> members, std::optional<Material> while_held = {}) {
    MaterialSet set;
    for (const Material material : members) set.add(material);
    if (while_held) set.add_held(*while_held);
    return set;
}

ReactionRow turns(const MaterialSet& with, Chance chance, Material becomes = Material::empty, unsigned state = 0) {
    return {with, in_1024ths(chance), becomes, state};
}

std::vector<MaterialRow> classic_rows() {
    using enum Material;
    // clang-format off
    return {
        {.material = empty, .name = "empty", .letter = '.', .look = {Finish::plain, {13, 14, 26}, {36, 26, 30}, transparent, 0},
         .motion = {Matter::none, 64, 20, 20, 64}, .weight = 4},
        {.material = wall, .name = "wall", .letter = '#', .look = {Finish::rock, {112, 108, 124}, {58, 55, 70}},
         .strength = INT32_MAX, .attacker = acid},
        {.material = sand, .name = "sand", .letter = 's', .look = {Finish::grains, {246, 204, 134}, {168, 98, 50}},
         .motion = {Matter::powder, 64, 56, 64, 0, true}, .weight = 8, .attacker = lava},
        {.material = water, .name = "water", .letter = 'w', .look = {Finish::liquid, {62, 176, 216}, {14, 52, 116}, transparent, 150},
         .motion = {Matter::liquid, 64, 64, 63, 40}, .weight = 6},
    };
    // clang-format on
}

std::vector<MaterialRow> elements_rows() {
    using enum Material;
    constexpr unsigned fresh = Cell::full_life;
    constexpr unsigned held = Cell::held_state;
    constexpr Chance comes_free = in_1024ths(64);
    const MaterialSet heat = set_of({fire, lava}, glass);
    const MaterialSet molten = set_of({lava}, glass);
    const MaterialSet wet = set_of({water});
    const MaterialSet sour = set_of({acid});
    const MaterialSet dissolvable = set_of({wall, sand, plant, wood, gunpowder, seed});

    std::vector<MaterialRow> rows = classic_rows();
    const Mobility powder = rows[2].motion;
    rows[0].reactions = {turns(set_of({}, fire), 330, fire, fresh)};
    rows[1].name = "stone";
    rows[1].reactions = {turns(sour, 60)};
    rows[2].reactions = {{.with = molten, .chance = in_1024ths(70), .becomes = glass, .passes_on = true},
                         turns(sour, 70)};
    rows[3].ages_held = comes_free;
    rows[3].reactions = {turns(molten, 400, steam, fresh), turns(heat, 40, steam, fresh),
                         turns(set_of({ice}), 14, ice)};
    // clang-format off
    rows.insert(rows.end(), {
        {.material = steam, .name = "steam", .letter = 'v', .look = {Finish::vapour, {222, 232, 244}, {150, 168, 200}, {205, 215, 235, 255}, 56},
         .motion = {Matter::gas, 32, 16, 16, 48}, .weight = 2,
         .ages = in_1024ths(36), .ages_held = comes_free, .leaves_chance = in_1024ths(160), .leaves = water},
        {.material = fire, .name = "fire", .letter = 'f', .look = {Finish::flame, {255, 150, 40}, {190, 34, 16}, {255, 150, 70, 255}, 235},
         .motion = {Matter::gas, 0, 0, 0, 52}, .weight = 1,
         .ages = in_1024ths(260), .ages_held = in_1024ths(56), .leaves_chance = in_1024ths(200), .leaves = smoke,
         .reactions = {turns(wet, 700, smoke, fresh)}, .is_flame = true},
        {.material = plant, .name = "plant", .letter = 'p', .look = {Finish::leaves, {118, 204, 84}, {24, 96, 62}},
         .reactions = {turns(heat, 90, fire, held + 1), turns(sour, 110)}, .burns = true, .attacker = fire},
        {.material = smoke, .name = "smoke", .letter = 'k', .look = {Finish::vapour, {120, 110, 116}, {70, 64, 78}, {190, 180, 186, 255}, 110},
         .motion = {Matter::gas, 32, 16, 16, 44}, .weight = 3, .ages = in_1024ths(56), .ages_held = comes_free},
        {.material = lava, .name = "lava", .letter = 'l', .look = {Finish::molten, {255, 168, 44}, {206, 40, 12}, {255, 120, 50, 150}},
         .motion = {Matter::liquid, 64, 48, 36, 0}, .weight = 8, .ages_held = comes_free,
         .reactions = {turns(wet, 250, wall)}, .attacker = water},
        {.material = acid, .name = "acid", .letter = 'a', .look = {Finish::liquid, {170, 240, 56}, {36, 132, 48}, {150, 255, 90, 60}, 190},
         .motion = {Matter::liquid, 64, 64, 63, 36}, .weight = 7, .ages_held = comes_free,
         .reactions = {turns(dissolvable, 14, smoke, 3)}},
        {.material = wood, .name = "wood", .letter = 'd', .look = {Finish::timber, {186, 124, 70}, {104, 58, 34}},
         .reactions = {turns(heat, 20, fire, held + 7), turns(sour, 50)}, .burns = true, .attacker = fire},
        {.material = oil, .name = "oil", .letter = 'o', .look = {Finish::liquid, {132, 98, 52}, {52, 30, 40}},
         .motion = {Matter::liquid, 64, 52, 56, 32}, .weight = 5, .ages_held = comes_free,
         .reactions = {turns(heat, 160, fire, held)}, .burns = true, .attacker = fire},
        {.material = glass, .name = "glass", .letter = 'g', .look = {Finish::glassy, {190, 236, 236}, {84, 150, 170}, {255, 140, 60, 130}, 56},
         .ages_held = in_1024ths(44), .attacker = acid},
        {.material = gunpowder, .name = "gunpowder", .letter = 'x', .look = {Finish::grains, {196, 96, 88}, {98, 42, 52}},
         .motion = powder, .weight = 8,
         .reactions = {turns(heat, 1024, fire, held), turns(sour, 70)}, .burns = true, .blast = 1, .attacker = fire},
        {.material = ice, .name = "ice", .letter = 'i', .look = {Finish::glassy, {222, 244, 255}, {112, 180, 240}, transparent, 215},
         .reactions = {turns(heat, 220, water), turns(sour, 60, water)}, .attacker = lava},
        {.material = seed, .name = "seed", .letter = 'e', .look = {Finish::grains, {178, 190, 92}, {110, 104, 48}},
         .motion = powder, .weight = 8, .ages_held = in_1024ths(300),
         .reactions = {turns(wet, 40, seed, held + 7), turns(heat, 90, fire, held), turns(sour, 110)}, .burns = true,
         .grows = Growing{wood, plant, set_of({wall, sand, plant, wood, glass, ice}), set_of({empty, water, plant})},
         .attacker = water},
    });
    // clang-format on
    return rows;
}

}  // namespace

std::vector<MaterialRow> rows_of(Rules rules) {
    if (rules == Rules::classic) return classic_rows();
    std::vector<MaterialRow> rows = elements_rows();
    if (rules == Rules::elements) return rows;
    // The lab has reactions of its own, and there fire stays where it is.
    rows.resize(static_cast<std::size_t>(Material::plant) + 1);
    rows[static_cast<std::size_t>(Material::fire)].motion.matter = Matter::solid;
    return rows;
}

const SharedPack& classic_pack() {
    static const SharedPack pack = std::make_shared<Pack>(Rules::classic, classic_rows());
    return pack;
}

std::string name_in_elements(Material material) {
    const std::vector<MaterialRow> rows = elements_rows();
    return static_cast<std::size_t>(material) < rows.size() ? rows[static_cast<std::size_t>(material)].name
                                                            : "such material";
}

}  // namespace sandglyph::detail
