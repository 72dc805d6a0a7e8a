#pragma once

#include <sandglyph/error.hpp>
#include <sandglyph/force.hpp>
#include <sandglyph/material.hpp>
#include <sandglyph/material_definition.hpp>
#include <sandglyph/options.hpp>
#include <sandglyph/phase.hpp>
#include <sandglyph/shape.hpp>
#include <sandglyph/stencil.hpp>
#include <sandglyph/types.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace sandglyph {

namespace detail {
struct SceneInternals;
}

/// Pours into its cell, when that is empty, after each step.
struct Source {
    Point cell;
    Material material = Material::sand;  ///< one that moves, or fire
    int chance = 100;                    ///< per cent, 1 to 100
    int slice = 0;                       ///< in a box

    friend bool operator==(Source, Source) = default;
};

struct Brush {
    Material material = Material::sand;  ///< `empty` erases
    int size = 1;                        ///< cells across
    bool paint_over = true;              ///< Off, it fills only empty cells; it still erases.
};

/// Acts on the cells of a shape after each step.
struct Emitter {
    enum class Mode {
        add,      ///< Fills those that are empty.
        replace,  ///< Fills them, whatever they hold.
        erase,    ///< Empties them.
    };
    static constexpr int full_rate = 1000;

    Shape shape;
    Material material = Material::sand;
    int rate = 100;  ///< each cell's chance in a step, in thousandths, from 1
    Mode mode = Mode::add;
    // With physics and a speed, an emitter shoots a material that moves, from those of its cells that are empty.
    int direction = 0;  ///< degrees clockwise from straight up, -180 to 180
    int speed = 0;      ///< cells a second, up to `Force::max_speed`

    friend bool operator==(const Emitter&, const Emitter&) = default;
};

/// A falling-sand world, with its sources and emitters. A copy runs on exactly as the original would.
/// Edits may reach outside the grid; that part is left out. Any edit or setter that is given a material that the
/// scene's rules lack throws Error, and changes nothing.
class Scene {
public:
    static constexpr std::size_t max_sources = 32;
    static constexpr std::size_t max_emitters = 64;

    /// Starts empty, with closed edges, and under the nature rules with physics. Throws Error if the size is past the
    /// limits.
    explicit Scene(Size size = {160, 120}, std::uint64_t seed = 0, Rules rules = Rules::classic);
    /// A box of `depth` slices of that size, under the elements rules. Throws Error if a side is not from 1 to 256.
    [[nodiscard]] static Scene box(Size size = {64, 48}, int depth = 64, std::uint64_t seed = 0);
    Scene(const Scene& other);
    Scene(Scene&& other) noexcept;
    Scene& operator=(const Scene& other);
    Scene& operator=(Scene&& other) noexcept;
    ~Scene();

    /// Moves every particle that can move, lets the materials react, then lets the sources and emitters act and the
    /// living word play on.
    void step();

    /// Paints a straight stroke with round ends and no gaps. A box takes it in slice 0, and is better painted with
    /// shapes.
    void paint(Point from, Point to, Brush brush);
    /// The brush's size is not used.
    void stamp(const Shape& shape, Brush brush);
    /// Stamps an image in its own colours: a cell for each pixel that is at least half opaque. `pixels` are the rows
    /// of `area`, from the top, with straight alpha. The brush's size is not used. Throws Error, and changes nothing,
    /// in a box, or unless the material is sand or one that never moves. The nature rules take any but a gas.
    void stamp_image(Rect area, std::span<const Colour> pixels, Brush brush);
    /// Replaces the patch of one material that holds `cell`, joined side to side.
    void fill(Point cell, Material material, int slice = 0);
    /// Adds some degrees to the temperature of a shape's cells, which stays from -273 to 3000 °C. Throws Error unless
    /// the rules are `nature`.
    void heat(const Shape& shape, double degrees);

    /// Has the next step exert a force, or a later one if large forces are already waiting. Up to 256 can wait, and any
    /// more are ignored. One with no radius does nothing, and a radius or a speed past the limit counts as the limit.
    /// Throws Error without physics.
    void exert(Force force);

    /// Makes the stencil the scene's living word, a grain to a cell, around `centre`. It crumbles into the scene as
    /// sand, and calls its own grains back, again and again. If there is one already, its sand becomes this one.
    /// Throws Error, and changes nothing, in a box or if no grain would be on the grid.
    void place_word(const Stencil& stencil, Point centre);
    /// Removes the living word, and all its grains with it.
    void remove_word();
    /// The phase is unset if there is no living word.
    [[nodiscard]] std::optional<Phase> word_phase() const;
    /// How a living word moves and is lit. They start as a calm loop, whose grains keep to whole cells.
    [[nodiscard]] Options word_options() const;
    /// Acts on the living word as it plays, and on any that is placed later. It keeps only the options that
    /// `option_table` says apply to a living word. Throws Error, and changes nothing, if an option is out of range.
    void set_word_options(const Options& options);

    [[nodiscard]] Size size() const;
    /// The depth is 0 unless the scene is a box.
    [[nodiscard]] int depth() const;
    /// Outside the grid, returns `wall` if the edges are closed, and else `empty`.
    [[nodiscard]] Material at(Point cell, int slice = 0) const;
    /// In degrees Celsius. It is the room's 20 outside the grid, and under rules that have no heat.
    [[nodiscard]] double temperature(Point cell) const;
    /// Writes what `at` gives for each cell of a rectangle to the start of `out`, in rows from the top with no padding.
    /// Throws Error, and writes nothing, if `out` is too small or the corners are the wrong way round.
    void copy_cells(std::span<Material> out, Rect area, int slice = 0) const;
    /// The count includes what is in flight, which `at` does not see.
    [[nodiscard]] std::size_t count(Material material) const;
    /// The number of the next step.
    [[nodiscard]] std::uint64_t step_number() const;

    /// The view is valid until the rules or the materials change, or the scene is destroyed.
    [[nodiscard]] MaterialTable materials() const;
    /// The material that has a name. Throws Error if there is none.
    [[nodiscard]] Material material(std::string_view name) const;
    /// Adds materials of the scene's own, which may refer to each other. One that has the name of an earlier own one
    /// replaces it. Throws Error, naming the material and the key, and changes nothing, if a definition cannot work or
    /// the rules are not `nature`.
    void define(const std::vector<MaterialDefinition>& materials);
    [[nodiscard]] const std::vector<MaterialDefinition>& definitions() const;
    [[nodiscard]] Rules rules() const;
    /// Keeps the cells, whose ages start afresh. The nature rules turn physics on. Throws Error for other rules in a
    /// box.
    void set_rules(Rules rules);
    /// Whether matter has momentum and liquids have pressure, whatever the rules.
    [[nodiscard]] bool physics() const;
    /// Turning it off lands what is in flight where it is. Throws Error for physics in a box.
    void set_physics(bool on);
    [[nodiscard]] std::uint64_t seed() const;
    void set_seed(std::uint64_t seed);
    [[nodiscard]] Edges edges() const;
    void set_edges(Edges edges);

    [[nodiscard]] const std::vector<Source>& sources() const;
    /// Throws Error, and changes nothing, if there are too many or one is not valid.
    void set_sources(std::vector<Source> sources);
    [[nodiscard]] const std::vector<Emitter>& emitters() const;
    /// Emitters act in this order. Throws Error, and changes nothing, if there are too many or one is not valid.
    void set_emitters(std::vector<Emitter> emitters);
    /// Whether sources and emitters act.
    [[nodiscard]] bool sources_on() const;
    void set_sources_on(bool on);

private:
    friend struct detail::SceneInternals;

    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace sandglyph
