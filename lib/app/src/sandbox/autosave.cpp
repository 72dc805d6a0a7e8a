#include "app/sandbox/autosave.hpp"

#include <utility>

namespace sandglyph::player {

void Autosave::update(sf::Time elapsed) {
    since_save_ += elapsed;
    if (store_.busy()) return;
    finish();
    if (editor_.take_save_request() || since_save_ >= sf::seconds(5)) start();
}

void Autosave::flush() {
    try {
        finish();
    } catch (const Error&) {
        // Only the save below counts.
    }
    start();
    finish();
}

void Autosave::start() {
    since_save_ = sf::Time::Zero;
    if (saved_revision_ == editor_.revision()) return;
    revision_being_saved_ = editor_.revision();
    store_.start_saving(editor_.scene_to_keep());
}

void Autosave::finish() {
    const auto revision = std::exchange(revision_being_saved_, std::nullopt);
    if (!revision) return;
    store_.finish_saving();
    saved_revision_ = revision;
}

}  // namespace sandglyph::player
