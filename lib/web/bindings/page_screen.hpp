#pragma once

#include "app/base/notices.hpp"
#include "app/panels/form.hpp"
#include "conversions.hpp"

#include <nlohmann/json.hpp>

namespace sandglyph::web {

/// What the word and the sandbox have in common: a bar, pages under tabs, and a notice. demos/web/src/page-module.ts
/// declares the functions of each, and the host that it calls in turn.
class PageScreen {
public:
    PageScreen(val host, std::span<const char* const> tabs) : host_{std::move(host)}, tabs_{tabs.begin(), tabs.end()} {}
    PageScreen(const PageScreen&) = delete;
    PageScreen& operator=(const PageScreen&) = delete;
    virtual ~PageScreen() = default;

    [[nodiscard]] val tabs() const { return val::array(tabs_); }
    /// Returns the JSON of a panel's controls. A panel is "bar", or the caption of a tab in lower case.
    [[nodiscard]] std::string describe(const std::string& panel);
    void use(const std::string& panel, const std::string& control, const std::string& value);
    /// Returns the JSON of the notice.
    [[nodiscard]] std::string notice();
    void notify(const std::string& text, bool is_warning);

protected:
    [[nodiscard]] const val& host() const { return host_; }
    void choose_file(const char* accepted) const { host_.call<void>("chooseFile", val{accepted}); }

private:
    [[nodiscard]] virtual app::Notices& notices() = 0;
    virtual void lay_out_bar(app::Form& form) = 0;
    virtual void lay_out_page(app::Form& form, std::size_t tab) = 0;
    /// Follows each use of a control. `let_go` is the form's `is_idle`.
    virtual void after_use(bool let_go) = 0;
    void lay_out(app::Form& form, const std::string& panel);

    val host_;
    std::vector<std::string> tabs_;
};

/// Writes JSON for TypeScript to parse. A message may quote a broken file, and so need not be UTF-8.
[[nodiscard]] std::string dump(const nlohmann::json& json);

}  // namespace sandglyph::web
