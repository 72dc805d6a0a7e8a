#pragma once

#include "import/logo_files.hpp"
#include "playback/playhead.hpp"

#include <sandglyph/effect.hpp>
#include <sandglyph/picture_texture.hpp>
#include <sandglyph/settings.hpp>

#include <SFML/Graphics/RenderTarget.hpp>

#include <future>
#include <optional>
#include <string>
#include <vector>

namespace sandglyph::player {

/// The effect in the window. New settings or a new size are built on a thread while the old effect plays on, and take
/// over at the same moment of the film.
class Preview {
public:
    /// What a build had to say.
    struct BuildReport {
        std::vector<std::string> warnings{};
        std::string failure{};  ///< empty if it worked; if not, the old effect stays
        bool settings_changed = false;
    };

    /// Needs no display. Reports warnings, and throws Error if the settings cannot be used.
    Preview(const Settings& settings, Size canvas, bool reduced_motion);

    /// With a slide, the film goes to where that one stands whole.
    void change(const Settings& settings, std::optional<std::size_t> slide);
    void resize(Size canvas);
    /// Starts or finishes a build. Returns the outcome of one that has just finished.
    std::optional<BuildReport> poll();

    [[nodiscard]] Effect& effect() { return effect_; }
    [[nodiscard]] detail::Playhead& playhead();
    void show_slide(std::size_t slide);
    void restart();
    void skip(Seconds time);
    /// If the pointer has taken the sand off the film, goes back to where the slide stands whole.
    void rejoin_film();

    /// Fits the picture into an area.
    void draw(sf::RenderTarget& target, Rect area);

private:
    struct BuildRequest {
        Settings settings;
        Size canvas;
        std::optional<std::size_t> slide{};
        bool settings_changed = false;
    };
    struct Build {
        std::optional<Effect> effect{};
        BuildReport report{};
        std::optional<Seconds> old_time{};  ///< the old effect's time, unless the film was to jump
    };

    [[nodiscard]] Effect effect_for(const BuildRequest& request, const Warn& warn);
    void start_build();
    void adopt(Build& build);

    bool reduced_motion_;
    LogoFiles logos_;  ///< only for whoever is building
    BuildRequest request_;
    bool build_pending_ = false;
    Effect effect_;
    PictureTexture texture_;
    std::future<Build> build_;  ///< last, since its end waits for the thread
};

}  // namespace sandglyph::player
