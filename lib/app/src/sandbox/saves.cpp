#include "app/sandbox/saves.hpp"

#include "app/image/scene_renderer.hpp"
#include "app/sandbox/rescale.hpp"
#include "base/strings.hpp"

#include <sandglyph/scene_json.hpp>

#include <array>
#include <cassert>
#include <utility>

namespace sandglyph::app {
namespace {

using IfTaken = SceneStore::IfTaken;

constexpr Seconds autosave_interval{5};

/// Whether a name is such as a further window saves under. That window may write over it at any time.
bool is_autosave(const std::string& name) {
    return detail::lower_case(name).starts_with("autosave ") && name.ends_with(')');
}

std::function<SceneStore::Contents()> contents_of(const Editor::Work& work, const std::string& name) {
    return [scene = work.scene, comments = work.comments, is_listed = name != SceneStore::working_scene] {
        return SceneStore::Contents{comments.added_to(scene_to_json(scene)),
                                    is_listed ? std::optional{thumbnail(scene)} : std::nullopt};
    };
}

std::string removal_question(const std::string& name) {
    return "Press again to delete '" + name + "' for good";
}

std::string replacement_question(const std::string& name) {
    return "There is a scene called '" + name + "'. Save again to replace it";
}

}  // namespace

Saves::Saves(SandboxModel& model, SceneStore& store, std::function<std::time_t()> now, unsigned first_number)
    : model_{model}, store_{store}, now_{std::move(now)}, next_number_{first_number} {
    const std::string first_name = store_.autosave_name();
    restore();
    refresh();
    if (store_.autosave_name() == first_name) {
        saved_revision_ = model_.editor.revision();
        autosaved_ = model_.editor.version();
    }
    model_.make_way = [this](std::string& news) { return make_way(news); };
    model_.editor.on_leave = [this](const Work& work) {
        if (const std::string news = keep(work); !news.empty() && failure_.empty()) model_.notices.inform(news);
    };
}

Saves::~Saves() {
    model_.make_way = {};
    model_.editor.on_leave = {};
}

void Saves::restore() {
    const Reply reply = store_.read(store_.autosave_name())(true);
    assert(reply.done);
    const bool is_owner = store_.owns_autosave();
    if (!reply.failure.empty()) return move_autosave("Your last scene cannot be read: " + reply.failure);
    if (!is_owner) move_autosave("The working scene is locked, as by another window or tab");
    if (!reply.json) return;
    try {
        const Recording saved = recording_from_json(*reply.json);
        model_.restore(saved.start(), saved.comments);
    } catch (const Error& error) {
        if (!is_owner) return;
        const std::string aside = new_name("Unreadable");
        model_.notices.warn("Your last scene cannot be read: " + std::string{error.what()} +
                            ". It is kept under Scenes, as '" + aside + "'");
        copies_.push_back({aside, Editor::untouched, [json = *reply.json] { return SceneStore::Contents{json}; }});
        write_copy(copies_.back());
    }
}

void Saves::start_with(Recording recording) {
    // A further window leaves the restored scene where it was.
    const bool replaces = store_.autosave_name() == SceneStore::working_scene;
    const std::string news = replaces ? keep(model_.editor.work()) : "";
    const auto ask = std::exchange(model_.make_way, {});
    model_.open(std::move(recording), true, failure_.empty() ? news : "");
    model_.make_way = ask;
}

std::string Saves::keep(const Work& work) {
    if (!needs_copy(work) || std::ranges::count(copies_, work.version, &Copy::version) > 0) return "";
    const std::string copy_name = new_name("Previous");
    copies_.push_back({copy_name, work.version, contents_of(work, copy_name)});
    write_copy(copies_.back());
    return "Your scene is kept under Scenes, as '" + copy_name + "'";
}

bool Saves::needs_copy(const Work& work) const {
    if (work.version == Editor::untouched || is_blank_scene(work.scene)) return false;
    const auto holder = holders_.find(work.version);
    return holder == holders_.end() || std::ranges::count(store_.list(), holder->second) == 0;
}

// The store's list shows a change only once that is done.
void Saves::forget_holder(const std::string& save_name) {
    std::erase_if(holders_, [&](const auto& holder) { return holder.second.name == save_name; });
}

bool Saves::make_way(std::string& news) {
    Notices& notices = model_.notices;
    const Work work = model_.editor.work();
    const std::string kept = keep(work);
    // A store that cannot be waited for is judged by its last reply.
    if (failure_.empty() || !needs_copy(work)) {
        if (notices.asking(loss_question_)) notices.inform("");
        news += (news.empty() || kept.empty() ? "" : "\n") + kept;
        return true;
    }
    if (!kept.empty()) {
        // The scene stays on the screen, or goes with the user's consent, so its copy must not hold up the autosave.
        copies_.pop_back();
        saved_revision_.reset();
    }
    if (!notices.asking(loss_question_))
        loss_question_ = "Your scene cannot be kept: " + failure_ + ". Do it again to go on anyway";
    return notices.confirmed(loss_question_);
}

void Saves::write_copy(Copy& copy) {
    copy.is_on_its_way = true;
    await(store_.write(copy.name, copy.make, IfTaken::replace), [this, copy_name = copy.name](const Reply& reply) {
        const auto written = std::ranges::find(copies_, copy_name, &Copy::name);
        if (written == copies_.end()) return;
        written->is_on_its_way = false;
        failure_ = reply.failure;
        if (!failure_.empty()) return;
        holders_[written->version] = {copy_name, reply.time};
        copies_.erase(written);
        since_attempt_ = autosave_interval;
    });
}

bool Saves::update(Seconds elapsed) {
    const bool replied = take_replies(false);
    since_attempt_ += elapsed;
    if (pending_.empty() && (model_.editor.take_save_request() || since_attempt_ >= autosave_interval)) write_backlog();
    // A failure is told once, and must not replace a question, such as whether to quit in spite of it.
    if (failure_ != reported_failure_ && !model_.notices.asking()) {
        reported_failure_ = failure_;
        if (!failure_.empty()) {
            model_.notices.warn("Your scene cannot be kept here: " + failure_ + ". Save it as a file, under Files" +
                                (copies_.empty() ? "" : ". Undo brings back the scene before"));
        }
    }
    return replied;
}

void Saves::flush() {
    take_replies(true);
    const std::string autosave = store_.autosave_name();
    // The user may have deleted it in another window.
    if (autosave != SceneStore::working_scene && !store_.has(autosave)) forget_autosave();
    write_backlog();
    take_replies(true);
}

bool Saves::has_unsaved_work() const {
    const Editor& editor = model_.editor;
    return !copies_.empty() || (autosaved_ != editor.version() && needs_copy(editor.work()));
}

void Saves::write_backlog() {
    since_attempt_ = {};
    // It stops at a copy that fails or takes time, since to write a scene costs too much to try them all in vain.
    while (!copies_.empty() && !copies_.front().is_on_its_way) {
        const std::size_t waiting = copies_.size();
        write_copy(copies_.front());
        if (copies_.size() == waiting) break;
    }
    if (copies_.empty()) start_autosave();
}

void Saves::start_autosave() {
    if (!store_.owns_autosave()) move_autosave("Another tab has gone on with this scene");
    const Editor& editor = model_.editor;
    if (saved_revision_ == editor.revision()) return;
    saved_revision_ = editor.revision();
    if (autosaved_ != editor.version()) autosaved_.reset();
    const std::string autosave = store_.autosave_name();
    pending_.emplace_back(store_.write(autosave, contents_of(editor.work(), autosave), IfTaken::replace),
                          [this, autosave, version = editor.version()](const Reply& reply) {
                              failure_ = reply.failure;
                              if (!failure_.empty()) return forget_autosave();
                              if (autosave == store_.autosave_name()) autosaved_ = version;
                              if (autosave != SceneStore::working_scene) refresh();
                          });
}

void Saves::move_autosave(const std::string& reason) {
    store_.move_autosave(new_name("Autosave"));
    forget_autosave();
    since_attempt_ = autosave_interval;
    model_.notices.warn(reason + ". This window saves to '" + store_.autosave_name() + "', under Scenes");
}

void Saves::forget_autosave() {
    saved_revision_.reset();
    autosaved_.reset();
}

void Saves::refresh() {
    list_ = store_.list();
    std::ranges::sort(list_, std::greater{}, [](const auto& entry) { return std::tie(entry.time, entry.name); });
}

bool Saves::save() {
    Notices& notices = model_.notices;
    if (name.find_first_not_of(' ') == std::string::npos || is_autosave(name)) {
        notices.warn(is_autosave(name) ? "A window may write over an autosave: choose another name"
                                       : "A save needs a name");
        return false;
    }
    const bool replaces = store_.has(name);
    if (replaces && !notices.confirmed(replacement_question(name))) return false;
    forget_holder(name);
    const Editor& editor = model_.editor;
    // In a replay, what is saved lacks the edits that are still to come.
    const Version version = &editor.scene_to_keep() == &editor.scene() ? editor.version() : Editor::untouched;
    await(store_.write(name, contents_of({editor.scene(), editor.recording().comments, version}, name),
                       replaces ? IfTaken::replace : IfTaken::fail),
          [this, saved = name, replaces, version](const Reply& reply) {
              if (reply.failure.empty()) {
                  holders_[version] = {saved, reply.time};
                  model_.notices.inform("Saved '" + saved + "'");
              } else if (!replaces && store_.has(saved)) {
                  // Another window has just taken the name, so the question comes late.
                  model_.notices.inform("");
                  static_cast<void>(model_.notices.confirmed(replacement_question(saved)));
              } else {
                  model_.notices.warn("'" + saved + "' is not saved: " + reply.failure);
              }
          });
    return true;
}

void Saves::open(const std::string& save_name) {
    // The time is taken first, so that a save that is replaced meanwhile does not count as holding what was read.
    const auto entry = std::ranges::find(list_, save_name, &SceneStore::Entry::name);
    const std::int64_t time = entry != list_.end() ? entry->time : 0;
    await(store_.read(save_name), [this, save_name, time](const Reply& reply) {
        try {
            if (!reply.json) throw Error{reply.failure.empty() ? "it has been deleted" : reply.failure};
            if (!open_file(*reply.json, save_name)) return;
            name = is_autosave(save_name) ? "" : save_name;
            // Unlike a file, the save may be deleted or replaced while its scene is on the screen.
            model_.editor.start_version();
            if (!is_autosave(save_name)) holders_[model_.editor.version()] = {save_name, time};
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
    if (save_name == store_.autosave_name())
        return model_.notices.warn("This window saves its scene there. Delete it once the window is closed");
    if (!model_.notices.confirmed(removal_question(save_name))) return;
    forget_holder(save_name);
    await(store_.remove(save_name), [this, save_name](const Reply& reply) {
        if (!reply.failure.empty()) model_.notices.warn("'" + save_name + "' cannot be deleted: " + reply.failure);
        // There may now be space for what could not be written.
        since_attempt_ = autosave_interval;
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

void Saves::await(SceneStore::Request request, OnReply on_reply) {
    OnReply finish = [this, on_reply = std::move(on_reply)](const Reply& reply) {
        refresh();
        on_reply(reply);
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
