#include "core/store/journal_codec.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

#include <bit>

namespace gb::store {
namespace {

using namespace journal;

// Numbers and counts are 8 bytes, little-endian, and a flag or an action is 1. A text or a list follows its count.
class Writer {
public:
    template <typename... Values>
    void operator()(const Values&... values) {
        (put(values), ...);
    }
    std::string bytes;

private:
    void put(std::int64_t whole) {
        bytes.resize(bytes.size() + sizeof whole);
        qToLittleEndian(whole, &bytes[bytes.size() - sizeof whole]);
    }
    void put(double number) { put(std::bit_cast<std::int64_t>(number)); }
    void put(bool flag) { bytes += static_cast<char>(flag); }
    void put(const std::string& text) {
        put(std::int64_t{std::ssize(text)});
        bytes += text;
    }
    void put(const std::variant<double, std::string>& value) {
        put(std::holds_alternative<std::string>(value));
        std::visit([this](const auto& held) { put(held); }, value);
    }
    void put(const Check& check) { (*this)(check.left, check.right, check.passed); }
    void put(const ManagementEvent& event) {
        bytes += static_cast<char>(event.action);
        (*this)(event.time, event.rule, event.phase, event.before, event.after, event.price);
    }
    template <typename Item>
    void put(const std::vector<Item>& items) {
        put(std::int64_t{std::ssize(items)});
        for (const Item& item : items) {
            put(item);
        }
    }
};

class Reader {
public:
    explicit Reader(std::string_view bytes) : rest_(bytes) {}

    template <typename... Values>
    bool operator()(Values&... values) {
        return (take(values) && ...);
    }
    [[nodiscard]] bool finished() const { return rest_.empty(); }

private:
    bool take(std::int64_t& whole) {
        if (rest_.size() < sizeof whole) {
            return false;
        }
        whole = qFromLittleEndian<std::int64_t>(&rest_.front());
        rest_.remove_prefix(sizeof whole);
        return true;
    }
    bool take(double& number) {
        std::int64_t bits = 0;
        const bool taken = take(bits);
        number = std::bit_cast<double>(bits);
        return taken;
    }
    template <typename Small>
    bool takeByte(Small& value, Small highest) {
        if (rest_.empty() || static_cast<std::uint8_t>(rest_.front()) > static_cast<std::uint8_t>(highest)) {
            return false;
        }
        value = static_cast<Small>(rest_.front());
        rest_.remove_prefix(1);
        return true;
    }
    bool take(bool& flag) { return takeByte(flag, true); }
    template <typename List>
    bool takeCount(List& list) {
        std::int64_t count = 0;
        if (!take(count) || count < 0 || count > std::ssize(rest_)) {
            return false;
        }
        list.resize(static_cast<std::size_t>(count));
        return true;
    }
    bool take(std::string& text) {
        if (!takeCount(text)) {
            return false;
        }
        rest_.remove_prefix(rest_.copy(text.data(), text.size()));
        return true;
    }
    bool take(std::variant<double, std::string>& value) {
        bool isText = false;
        return take(isText) && (isText ? take(value.emplace<std::string>()) : take(value.emplace<double>()));
    }
    bool take(Check& check) { return (*this)(check.left, check.right, check.passed); }
    bool take(ManagementEvent& event) {
        return takeByte(event.action, ManagementEvent::Action::PartialClose) &&
               (*this)(event.time, event.rule, event.phase, event.before, event.after, event.price);
    }
    template <typename Item>
    bool take(std::vector<Item>& items) {
        return takeCount(items) && std::ranges::all_of(items, [this](Item& item) { return take(item); });
    }

    std::string_view rest_;
};

template <typename... Values>
std::string written(const Values&... values) {
    Writer writer;
    writer(values...);
    return std::move(writer.bytes);
}

template <typename... Values>
bool readAll(std::string_view bytes, Values&... values) {
    Reader reader(bytes);
    return reader(values...) && reader.finished();
}

constexpr auto setupTexts = std::to_array<std::pair<QLatin1String, std::string Setup::*>>({
    {QLatin1String("playbook_id"), &Setup::playbookId},
    {QLatin1String("playbook_name"), &Setup::playbookName},
    {QLatin1String("symbol"), &Setup::symbol},
    {QLatin1String("currency"), &Setup::currency},
    {QLatin1String("phase"), &Setup::phase},
    {QLatin1String("next_phase"), &Setup::nextPhase},
    {QLatin1String("atr_timeframe"), &Setup::atrTimeframe},
    {QLatin1String("trend_timeframe"), &Setup::trendTimeframe},
});

QJsonArray arrayOf(const std::vector<std::string>& texts) {
    QJsonArray array;
    for (const std::string& text : texts) {
        array.append(QString::fromStdString(text));
    }
    return array;
}

std::vector<std::string> textsOf(const QJsonValue& array) {
    std::vector<std::string> texts;
    for (const auto& text : array.toArray()) {
        texts.push_back(text.toString().toStdString());
    }
    return texts;
}

} // namespace

std::string encode(const Setup& setup) {
    QJsonArray rules;
    for (const Rule& rule : setup.rules) {
        rules.append(arrayOf({rule.left, rule.comparison, rule.right, rule.description}));
    }
    QJsonObject object{{"digits", setup.digits},
                       {"pip_size", setup.pipSize},
                       {"server_zone", QString::fromStdString(setup.serverClock.name())},
                       {"synthetic", setup.synthetic},
                       {"rules", rules},
                       {"outputs", arrayOf(setup.outputs)},
                       {"variables", arrayOf(setup.variables)}};
    for (const auto& [key, member] : setupTexts) {
        object.insert(key, QString::fromStdString(setup.*member));
    }
    return QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString();
}

bool decode(const std::string& json, Setup& setup) {
    const QJsonObject object = QJsonDocument::fromJson(QByteArray::fromStdString(json)).object();
    for (const auto& [key, member] : setupTexts) {
        setup.*member = object[key].toString().toStdString();
    }
    setup.digits = object["digits"].toInt(-1);
    setup.pipSize = object["pip_size"].toDouble();
    setup.serverClock = ZoneClock(object["server_zone"].toString().toStdString(), 0);
    setup.synthetic = object["synthetic"].toBool();
    setup.outputs = textsOf(object["outputs"]);
    setup.variables = textsOf(object["variables"]);
    for (const auto& rule : object["rules"].toArray()) {
        const std::vector<std::string> parts = textsOf(rule);
        if (parts.size() != 4) {
            return false;
        }
        setup.rules.push_back({parts[0], parts[1], parts[2], parts[3]});
    }
    return setup.digits >= 0 && setup.digits <= mostDigits;
}

std::string encode(const std::vector<Check>& checks) {
    return written(checks);
}

bool decode(const std::string& bytes, std::vector<Check>& checks) {
    return readAll(bytes, checks);
}

std::string encode(const std::vector<ManagementEvent>& events) {
    return written(events);
}

bool decode(const std::string& bytes, std::vector<ManagementEvent>& events) {
    return readAll(bytes, events);
}

std::string encode(const Snapshots& snapshots) {
    return written(snapshots.atEntry, snapshots.atExit, snapshots.variables);
}

bool decode(const std::string& bytes, Snapshots& snapshots) {
    return readAll(bytes, snapshots.atEntry, snapshots.atExit, snapshots.variables);
}

} // namespace gb::store
