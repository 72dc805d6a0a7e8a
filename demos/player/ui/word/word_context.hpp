#pragma once

#include "app/word/word_model.hpp"
#include "ui/widgets/controls.hpp"

#include <string>

namespace sandglyph::player {

/// What the pages of the tuning panel share.
struct WordContext : app::WordModel {
    using app::WordModel::WordModel;

    Controls controls;
    std::string before_typing;  ///< the earlier value of the option whose field is being typed in
};

}  // namespace sandglyph::player
