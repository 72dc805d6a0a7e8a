#pragma once

#include "app/sandbox/scene_store.hpp"
#include "conversions.hpp"

namespace sandglyph::web {

/// Passes requests on to demos/web/src/scene-store.ts.
class BrowserStore final : public app::SceneStore {
public:
    explicit BrowserStore(val store) : store_{std::move(store)} {}

    [[nodiscard]] bool owns_working_scene() const override { return store_["ownsWorkingScene"].as<bool>(); }

    [[nodiscard]] std::vector<Entry> list() const override {
        std::vector<Entry> entries;
        for (const val& entry : emscripten::vecFromJSArray<val>(store_["entries"]))
            entries.push_back({entry["name"].as<std::string>(), static_cast<std::int64_t>(entry["time"].as<double>())});
        return entries;
    }

    Request read(const std::string& name) override { return follow(store_.call<val>("read", name)); }
    Request remove(const std::string& name) override { return follow(store_.call<val>("remove", name)); }

    Request write(const std::string& name, std::function<Contents()> make) override {
        try {
            const auto [json, thumbnail] = make();
            return follow(store_.call<val>("write", name, json, thumbnail ? to_image_data(*thumbnail) : val{}));
        } catch (const Error& error) {
            return [error](bool /*wait*/) { return Reply{.failure = error.what()}; };
        }
    }

private:
    static Request follow(const val& reply) {
        return [reply](bool /*wait*/) {
            const val json = reply["json"];
            return Reply{reply["done"].as<bool>(), reply["failure"].as<std::string>(),
                         json.isString() ? std::optional{json.as<std::string>()} : std::nullopt};
        };
    }

    val store_;
};

}  // namespace sandglyph::web
