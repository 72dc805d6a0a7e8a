#pragma once

#include "app/word/word_model.hpp"
#include "ui/widgets/panel_form.hpp"

namespace sandglyph::player {

/// What the pages of the tuning panel share.
struct WordContext : app::WordModel {
    using app::WordModel::WordModel;

    PanelForm form;
};

}  // namespace sandglyph::player
