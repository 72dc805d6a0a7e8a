#include "app/sandbox/recording.hpp"

#include "run_json.hpp"
#include "scene/internals.hpp"
#include "scene/run.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace sandglyph::app {

using detail::Change;

Recording::Recording(detail::Run run) : Recording{std::move(run.start)} {
    for (std::uint64_t seed = start_->seed(); Change & change : run.changes) {
        const std::uint64_t step = change.step - start_->step_number();
        // A change that left the seed alone must do so under a new seed too.
        const bool reseeds = change.setup && change.setup->seed != seed;
        if (reseeds) seed = change.setup->seed;
        const auto setup = std::exchange(change.setup, {});
        append({step, [reseeds, setup, rest = std::move(change)](Scene& scene) {
                    if (rest.pack) detail::SceneInternals::set_pack(scene, rest.pack);
                    if (setup) setup->with_seed(reseeds ? setup->seed : scene.seed()).apply_to(scene);
                    rest.apply_to(scene);
                }});
    }
    length_ = run.end - start_->step_number();
}

void Recording::append(Entry entry) {
    if (recorded_ != entries_->size()) entries_ = std::make_shared<Entries>(entries().begin(), entries().end());
    entries_->push_back(std::make_shared<Entry>(std::move(entry)));
    ++recorded_;
}

void Recording::add(Scene& scene, Edit edit, bool from_start) {
    edit(scene);
    recorded_ = applied_;
    ++applied_;
    length_ = step_of(scene);
    append({length_, std::move(edit), from_start});
}

void Recording::step(Scene& scene) {
    scene.step();
    catch_up(scene);
}

void Recording::catch_up(Scene& scene) {
    while (applied_ < recorded_ && entries()[applied_]->step == step_of(scene)) entries()[applied_++]->edit(scene);
    length_ = std::max(length_, step_of(scene));
}

Scene Recording::begin() {
    Scene scene = *start_;
    resume({}, scene);
    return scene;
}

void Recording::remember_latest(const Scene& scene) {
    if (applied_ == recorded_) latest_ = std::make_shared<Scene>(scene);
}

void Recording::replay(Scene& scene) {
    remember_latest(scene);
    if (std::ranges::any_of(entries(), &Entry::from_start)) {
        Scene start = *start_;
        Entries others;
        for (const auto& entry : entries()) {
            if (entry->from_start) {
                entry->edit(start);
            } else {
                others.push_back(entry);
            }
        }
        start_ = std::make_shared<Scene>(std::move(start));
        recorded_ = others.size();
        entries_ = std::make_shared<Entries>(std::move(others));
    }
    scene = begin();
}

Recording::Bookmark Recording::bookmark(const Scene& scene) const {
    return {step_of(scene), applied_, start_, applied_ > 0 ? entries()[applied_ - 1] : nullptr};
}

// An entry is only ever appended to one list of others, so the last entry identifies the whole list.
bool Recording::passes_through(const Bookmark& bookmark) const {
    const std::size_t applied = bookmark.applied;
    return bookmark.start.lock() == start_ && applied <= recorded_ &&
           (applied == 0 || bookmark.last_edit.lock() == entries()[applied - 1]) &&
           (applied == recorded_ || entries()[applied]->step >= bookmark.step);
}

void Recording::resume(const Bookmark& bookmark, Scene& scene) {
    assert(bookmark.applied <= recorded_);
    applied_ = bookmark.applied;
    catch_up(scene);
}

Recording Recording::remainder_after(const Scene& scene) const {
    Recording rest{scene, comments};
    for (const auto& entry : entries().subspan(applied_)) rest.append({entry->step - step_of(scene), entry->edit});
    rest.length_ = length_ - step_of(scene);
    return rest;
}

Recording Recording::independent_copy() const {
    Recording rewound = *this;
    return rewound.remainder_after(rewound.begin());
}

detail::Run Recording::baked() const {
    detail::Run run{*start_, {}, start_->step_number() + length_};
    Scene scene = *start_;
    for (const auto& entry : entries()) {
        while (step_of(scene) < entry->step) scene.step();
        Scene before = scene;
        entry->edit(scene);
        Change change = Change::between(std::move(before), scene);
        if (!change.empty()) run.changes.push_back(std::move(change));
    }
    return run;
}

Recording recording_from_json(std::string_view json, std::optional<std::uint64_t> seed, const Warn& warn) {
    detail::Run run = detail::run_from_json(json, warn);
    if (seed) run.reseed(*seed);
    Recording recording{std::move(run)};
    recording.comments = JsonComments{json};
    return recording;
}

// The edits are copied as they were written. Baking them again would play the whole run.
std::string rest_of_run_to_json(const Scene& scene, std::string_view json, std::optional<std::uint64_t> seed) {
    detail::Run run = detail::run_from_json(json);
    if (seed) run.reseed(*seed);
    std::erase_if(run.changes, [&](const Change& change) { return change.step <= scene.step_number(); });
    run.start = scene;
    return detail::run_to_json(run);
}

std::string recording_to_json(const Recording& recording) {
    return recording.comments.added_to(detail::run_to_json(recording.baked()));
}

}  // namespace sandglyph::app
