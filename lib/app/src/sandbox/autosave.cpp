#include "app/sandbox/autosave.hpp"

#include <utility>

namespace sandglyph::app {

void Autosave::update(Seconds elapsed) {
    since_save_ += elapsed;
    if (store_.busy()) return;
    finish();
    if (editor_.take_save_request() || since_save_ >= Seconds{5}) start();
}

void Autosave::flush() {
    try {
        finish();
    } catch (const Error&) {
        // The failure of an earlier save does not matter if the one below works.
    }
    start();
    finish();
}

void Autosave::start() {
    since_save_ = {};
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

}  // namespace sandglyph::app
