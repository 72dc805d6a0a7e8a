#pragma once

#include "show/rebuilder.hpp"

#include <sandglyph/show.hpp>

namespace sandglyph::detail {

/// Gives the project's own front ends a way to play other sources than settings, and to say how a change is made.
struct ShowInternals {
    /// `for_settings` is the source that `set_settings` and `set_text` use. It may be null if neither is called.
    /// A film that is given stands for the one that the request would be fitted to.
    [[nodiscard]] static Show make(ShowRequest request, std::shared_ptr<const FilmSource> for_settings = {},
                                   std::optional<Film> film = {});
    [[nodiscard]] static Rebuilder& rebuilder(const Show& show);
};

}  // namespace sandglyph::detail
