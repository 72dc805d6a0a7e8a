#include "app/sandbox/saves.hpp"

#include "app/image/scene_renderer.hpp"

#include <sandglyph/scene_json.hpp>

#include <array>
#include <cassert>
#include <utility>

namespace sandglyph::app {
namespace {

constexpr Seconds autosave_interval{5};

/// Whether the user has made something that no save holds.
bool needs_copy(const Editor& editor) {
    const Scene& scene = editor.scene_to_keep();
    const auto cells = static_cast<std::size_t>(scene.size().width * scene.size().height * std::max(scene.depth(), 1));
    const bool is_blank = scene.count(Material::empty) == cells && scene.sources().empty() &&
                          scene.emitters().empty() && !scene.word_phase();
    return editor.modified() && !is_blank;
}

std::string removal_question(const std::string& name) {
    return "Press again to delete '" + name + "' for good";
}

}  // namespace

Saves::Saves(SandboxModel& model, SceneStore& store, std::function<std::time_t()> now, unsigned first_number)
    : model_{model}, store_{store}, now_{std::move(now)}, next_number_{first_number} {
    model_.make_way = [this](std::string& news) { return make_way(news); };
    if (!store_.owns_working_scene()) use_own_save("The working scene is locked, as by another window or tab");
    restore();
    refresh();
    saved_revision_ = model_.editor.revision();
}

void Saves::restore() {
    const Reply reply = store_.read(SceneStore::working_scene)(true);
    assert(reply.done);
    if (!reply.failure.empty()) return use_own_save("Your last scene cannot be read: " + reply.failure);
    if (!reply.json) return;
    try {
        model_.restore(recording_from_json(*reply.json).start());
    } catch (const Error& error) {
        if (!store_.owns_working_scene()) return;
        const std::string aside = new_name("Unreadable");
        model_.notices.warn("Your last scene cannot be read: " + std::string{error.what()} +
                            ". It is kept under Scenes, as '" + aside + "'");
        await_copy(store_.write(aside, [json = *reply.json] { return SceneStore::Contents{json}; }));
    }
}

void Saves::start_with(Recording recording) {
    if (autosave_name_.empty() && needs_copy(model_.editor)) {
        model_.notices.inform("Your last scene is kept under Scenes");
        await_copy(write(new_name("Previous"), model_.editor.scene()));
    }
    // The restored scene has been copied above, or else stays in the store.
    model_.editor.set_modified(false);
    model_.open(std::move(recording), true);
}

bool Saves::make_way(std::string& news) {
    if (!needs_copy(model_.editor)) return true;
    if (copy_name_.empty()) copy_name_ = new_name("Previous");
    SceneStore::Request request = write(copy_name_, model_.editor.scene_to_keep());
    const Reply reply = request(true);
    // A store that cannot be waited for is judged by the last autosave.
    if (const std::string failure = reply.done ? reply.failure : failure_; !failure.empty()) {
        const bool agreed =
            model_.notices.confirmed("Your scene cannot be kept: " + failure + ". Do it again to go on anyway");
        if (agreed) copy_name_.clear();
        return agreed;
    }
    // An undo brings the scene back with this flag, so the flag is cleared only if the copy is certain.
    if (reply.done) model_.editor.set_modified(false);
    news += (news.empty() ? "" : "\n") + ("Your scene is kept under Scenes, as '" + copy_name_ + "'");
    copy_name_.clear();
    await_copy(std::move(request));
    return true;
}

void Saves::await_copy(SceneStore::Request request) {
    ++pending_copies_;
    await(std::move(request), [this](const Reply& reply) {
        --pending_copies_;
        if (!reply.failure.empty())
            use_own_save("Your last scene cannot be copied, but Undo or the next start brings it back: " +
                         reply.failure);
    });
}

void Saves::use_own_save(const std::string& reason) {
    if (autosave_name_.empty()) autosave_name_ = new_name("Autosave");
    saved_revision_.reset();
    model_.notices.warn(reason + ". This window saves to '" + autosave_name_ + "', under Scenes");
}

bool Saves::update(Seconds elapsed) {
    const bool replied = take_replies(false);
    since_autosave_ += elapsed;
    if (pending_.empty() && (model_.editor.take_save_request() || since_autosave_ >= autosave_interval))
        start_autosave();
    // A failure is told once, and must not replace a question, such as whether to quit in spite of it.
    if (failure_ != reported_failure_ && !model_.notices.asking()) {
        reported_failure_ = failure_;
        if (!failure_.empty())
            model_.notices.warn("Your scene cannot be kept here: " + failure_ + ". Save it as a file, under Files");
    }
    return replied;
}

void Saves::flush() {
    take_replies(true);
    if (pending_copies_ == 0) start_autosave();
    take_replies(true);
}

void Saves::start_autosave() {
    since_autosave_ = {};
    if (saved_revision_ == model_.editor.revision()) return;
    saved_revision_ = model_.editor.revision();
    pending_.emplace_back(write(autosave_name_, model_.editor.scene_to_keep()), [this](const Reply& reply) {
        failure_ = reply.failure;
        if (!failure_.empty()) saved_revision_.reset();
        if (!autosave_name_.empty()) refresh();
    });
}

void Saves::refresh() {
    list_ = store_.list();
    std::ranges::sort(list_, std::greater{}, [](const auto& entry) { return std::tie(entry.time, entry.name); });
}

bool Saves::save() {
    if (name.find_first_not_of(' ') == std::string::npos) {
        model_.notices.warn("A save needs a name");
        return false;
    }
    if (store_.has(name) &&
        !model_.notices.confirmed("There is a scene called '" + name + "'. Save again to replace it"))
        return false;
    Editor& editor = model_.editor;
    await(write(name, editor.scene()), [this, &editor, saved = name, revision = editor.revision()](const Reply& reply) {
        if (!reply.failure.empty()) return model_.notices.warn("'" + saved + "' is not saved: " + reply.failure);
        // In a replay, what was saved lacks the edits that are still to come.
        if (editor.revision() == revision && &editor.scene_to_keep() == &editor.scene()) editor.set_modified(false);
        model_.notices.inform("Saved '" + saved + "'");
    });
    return true;
}

void Saves::open(const std::string& save_name) {
    await(store_.read(save_name), [this, save_name](const Reply& reply) {
        try {
            if (!reply.json) throw Error{reply.failure.empty() ? "it has been deleted" : reply.failure};
            if (open_file(*reply.json, save_name)) name = save_name;
        } catch (const Error& error) {
            model_.notices.warn("'" + save_name + "' cannot be opened: " + error.what());
        }
    });
}

bool Saves::open_file(std::string_view json, const std::string& file_name) {
    std::string warnings;
    Recording recording = recording_from_json(json, {}, [&](const std::string& line) { warnings += "\n" + line; });
    if (!model_.open(std::move(recording), false, "Opened '" + file_name + "'")) return false;
    if (!warnings.empty()) model_.notices.warn(model_.notices.text() + warnings);
    name = file_name.ends_with(".json") ? file_name.substr(0, file_name.rfind('.')) : file_name;
    return true;
}

void Saves::remove(const std::string& save_name) {
    if (!model_.notices.confirmed(removal_question(save_name))) return;
    // The scene on the screen may have been in that save alone.
    if (save_name == name) model_.editor.set_modified(true);
    await(store_.remove(save_name), [this, save_name](const Reply& reply) {
        if (!reply.failure.empty()) model_.notices.warn("'" + save_name + "' cannot be deleted: " + reply.failure);
    });
}

bool Saves::asks_to_remove(const std::string& save_name) const {
    return model_.notices.asking(removal_question(save_name));
}

std::string Saves::new_name(const std::string& start) {
    const std::time_t now = now_();
    std::array<char, 32> date{};
    std::strftime(date.data(), date.size(), " %Y-%m-%d %H.%M", std::localtime(&now));
    return start + date.data() + " (" + std::to_string(next_number_++ % 1'000'000) + ")";
}

SceneStore::Request Saves::write(const std::string& save_name, const Scene& scene) {
    return store_.write(save_name, [scene, is_listed = !save_name.empty()] {
        return SceneStore::Contents{scene_to_json(scene), is_listed ? std::optional{thumbnail(scene)} : std::nullopt};
    });
}

void Saves::await(SceneStore::Request request, OnReply on_reply) {
    OnReply finish = [this, on_reply = std::move(on_reply)](const Reply& reply) {
        on_reply(reply);
        refresh();
    };
    if (const Reply reply = request(true); reply.done) return finish(reply);
    pending_.emplace_back(std::move(request), std::move(finish));
}

bool Saves::take_replies(bool wait) {
    bool any = false;
    // What is done with a reply may add a request.
    auto asked = std::exchange(pending_, {});
    for (auto& [request, on_reply] : asked) {
        const Reply reply = request(wait);
        any |= reply.done;
        if (reply.done) {
            on_reply(reply);
        } else {
            pending_.emplace_back(std::move(request), std::move(on_reply));
        }
    }
    return any;
}

}  // namespace sandglyph::app
