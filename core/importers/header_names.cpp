#include "core/importers/header_names.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/importers/column_content.h"
#include "core/importers/time_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace gb::importers {
namespace {

/// As `plainName` leaves them. An earlier name wins over a later one.
using Names = std::vector<std::string_view>;

// clang-format off
const std::map<Role, Names> namesByRole{
    {Role::Time, {"opentime", "timeopen", "starttime", "time", "datetime", "timestamp", "localtime", "unixtime",
                  "unixtimestamp", "unix", "timemsc", "t", "zeit", "uhrzeit", "heure", "hora", "ora", "czas", "время",
                  "时间", "時刻"}},
    {Role::Date, {"date", "day", "dtyyyymmdd", "datum", "fecha", "data", "tarih", "дата", "日期", "日付"}},
    {Role::Open, {"open", "openprice", "bidopen", "openbid", "bido", "o", "eröffnung", "eröffn", "erster", "ouverture",
                  "ouv", "apertura", "abertura", "otwarcie", "açılış", "откр", "открытие", "开盘", "开盘价", "始値"}},
    {Role::High, {"high", "highprice", "bidhigh", "highbid", "bidh", "h", "max", "hoch", "plushaut", "haut", "máximo",
                  "máxima", "massimo", "najwyzszy", "yüksek", "макс", "максимум", "最高", "最高价", "高", "高値"}},
    {Role::Low, {"low", "lowprice", "bidlow", "lowbid", "bidl", "l", "min", "tief", "plusbas", "bas", "mínimo",
                 "mínima", "minimo", "najnizszy", "düşük", "мин", "минимум", "最低", "最低价", "低", "安値"}},
    {Role::Close, {"close", "closeprice", "bidclose", "closebid", "bidc", "c", "closelast", "last", "price", "schluss",
                   "schlusskurs", "zuletzt", "clôture", "dernier", "cierre", "último", "fechamento", "chiusura",
                   "ultimo", "zamkniecie", "kapanış", "цена", "закрытие", "收盘", "收盘价", "終値"}},
    {Role::Volume, {"tickvol", "tickvolume", "volume", "vol", "realvolume", "totalvolume", "tickqty", "v", "volumen",
                    "wolumen", "объём", "объем", "成交量", "出来高"}},
    {Role::Spread, {"spreadpoints", "spread"}},
    {Role::Bid, {"bid", "bidprice", "bestbid", "bestbidprice"}},
    {Role::Ask, {"askopen", "openask", "asko", "ask", "askprice", "bestask", "bestaskprice", "offer"}},
    {Role::Symbol, {"symbol", "ticker"}},
};
// clang-format on

const QRegularExpression& zonePattern() {
    static const QRegularExpression pattern(
        "(?:utc|gmt)(?: ?[+-] ?\\d{1,2}(?::?\\d\\d)?)?|(?<![a-z])(?:(?:africa|america|asia|atlantic|australia|europe|"
        "pacific|us)/[a-z_]+|eet|cet|est|et|msk)(?![a-z])",
        QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

QString asQString(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text));
}

class Header {
public:
    explicit Header(const Fields& fields) : fields_(fields), names_(fields.size()) {
        std::ranges::transform(fields, names_.begin(), plainName);
    }

    /// The columns that go by a name of the role, the best first.
    [[nodiscard]] std::vector<std::size_t> allFor(Role role) const {
        std::vector<std::size_t> columns;
        for (const std::string_view name : namesByRole.at(role)) {
            for (std::size_t column = 0; column < names_.size(); ++column) {
                if (names_[column] == name) {
                    columns.push_back(column);
                }
            }
        }
        return columns;
    }

    [[nodiscard]] std::optional<std::size_t> find(Role role) const {
        const std::vector<std::size_t> columns = allFor(role);
        return columns.empty() ? std::nullopt : std::optional(columns.front());
    }

    /// As in `EURUSD.Open`, `1. open` or `Volume BTC`.
    [[nodiscard]] std::vector<std::size_t> withWord(Role role) const {
        static const QRegularExpression between("[^a-z%]+");
        const QStringList others{"interest", "adj", "adjusted", "time", "date", "%", "change", "ask", "ma", "prev"};
        std::vector<std::size_t> columns;
        for (std::size_t column = 0; column < fields_.size(); ++column) {
            const QStringList words = asQString(fields_[column]).toLower().split(between, Qt::SkipEmptyParts);
            if (words.size() <= 3 && words.contains(asQString(roleNames[static_cast<std::size_t>(role)])) &&
                std::ranges::none_of(others, [&](const QString& word) { return words.contains(word); })) {
                columns.push_back(column);
            }
        }
        return columns;
    }

    /// A price must be the only column with its word.
    [[nodiscard]] std::optional<std::size_t> findLoosely(Role role) const {
        if (const auto named = find(role)) {
            return named;
        }
        const std::vector<std::size_t> columns = withWord(role);
        const bool sure = columns.size() == 1 || (role == Role::Volume && !columns.empty());
        return sure ? std::optional(columns.front()) : std::nullopt;
    }

    [[nodiscard]] bool isRepeated(std::size_t column) const {
        return std::ranges::count(names_, names_[column]) > 1 && zoneNamedIn(fields_[column]).empty();
    }

private:
    const Fields& fields_;
    std::vector<std::string> names_;
};

/// The names say where to look, and the values which is a date, a time of day or both.
void nameTimeColumns(const Header& header, const Table& table, Roles& roles) {
    std::vector<std::size_t> times = header.allFor(Role::Time);
    const std::vector<std::size_t> dates = header.allFor(Role::Date);
    std::vector<std::size_t> named = times;
    named.insert(named.end(), dates.begin(), dates.end());
    std::ranges::stable_partition(named, [&](std::size_t at) { return zoneNamedIn(table.header[at]) == "UTC"; });
    const auto holding = [&](const std::vector<std::size_t>& columns, bool (*test)(std::string_view)) {
        const auto found = std::ranges::find_if(columns, [&](std::size_t at) {
            return table.mostly([&](const Table::Row& row) { return test(row[at]); });
        });
        return found == columns.end() ? std::nullopt : std::optional(*found);
    };
    const auto whole = holding(named, isWholeTime);
    // Of a date and a time, one may be broken, which the row's own message will say.
    std::erase_if(times, [&](std::size_t at) {
        return table.mostly([&](const Table::Row& row) { return isMissing(row[at]) || isWholeTime(row[at]); });
    });
    if (!dates.empty() && !times.empty() && (!whole || (whole == dates.front() && holding(times, isTimeOfDay)))) {
        roles[dates.front()] = Role::Date;
        roles[holding(times, isTimeOfDay).value_or(times.front())] = Role::Time;
    } else if (const auto moment = whole ? whole : holding(named, isMoment)) {
        roles[*moment] = Role::Time;
    } else if (!findTimeColumns(table, roles) && !named.empty()) {
        roles[named.front()] = Role::Time;
    }
}

} // namespace

std::string plainName(std::string_view field) {
    // A per cent sign stays, so that "Close %" is not the close.
    static const QRegularExpression punctuation(R"([\s_\-./<>()\[\]#*:'"+])");
    return asQString(field).remove(zonePattern()).remove(punctuation).toLower().toStdString();
}

bool namesRole(std::string_view field, Role role) {
    return Header({field}).findLoosely(role).has_value();
}

bool looksLikeHeader(const Fields& row) {
    if (row.size() < 3 || std::ranges::any_of(row, isMoment)) {
        return false;
    }
    const Header header(row);
    return std::ranges::count_if(priceRoles, [&](Role role) { return header.findLoosely(role).has_value(); }) >= 3 ||
           (header.find(Role::Bid) && header.find(Role::Ask));
}

Result<Roles> rolesFromHeader(const Table& table) {
    const Fields names(table.header.fields.begin(), table.header.fields.begin() + std::ptrdiff_t(table.width));
    const Header header(names);
    Roles roles(table.width);
    const auto give = [&](Role role, std::optional<std::size_t> column) {
        if (column && roles[*column] == Role::Unused) {
            roles[*column] = role;
        }
    };
    const auto isPriced = [&](std::optional<std::size_t> column) {
        return column && std::ranges::any_of(table.rows, [&](const Table::Row& row) {
                   return row[*column].find_first_of("123456789") != std::string_view::npos;
               });
    };
    nameTimeColumns(header, table, roles);
    give(Role::Symbol, header.find(Role::Symbol));
    if (header.findLoosely(Role::Open) || header.findLoosely(Role::High) || header.findLoosely(Role::Low)) {
        for (const Role role : {Role::Open, Role::High, Role::Low, Role::Close, Role::Volume}) {
            give(role, header.findLoosely(role));
        }
        give(Role::Spread, header.find(Role::Spread));
        if (const auto ask = header.find(Role::Ask); ask && plainName(names[*ask]).find('o') != std::string::npos) {
            give(Role::Ask, ask);
        }
    } else if (isPriced(header.find(Role::Bid))) {
        give(Role::Bid, header.find(Role::Bid));
        give(Role::Ask, isPriced(header.find(Role::Ask)) ? header.find(Role::Ask) : std::nullopt);
    } else if (hasTimesOfTicks(table, roles)) {
        give(Role::Bid, header.find(Role::Close)); // The prices of trades.
    } else {
        give(Role::Close, header.find(Role::Close));
    }
    for (std::size_t column = 0; column < roles.size(); ++column) {
        if (roles[column] != Role::Unused && !names[column].empty() && header.isRepeated(column)) {
            return fail(Text::tr("More than one column is named {0}.", inQuotes(names[column])), columnsRemedy());
        }
    }
    return roles;
}

std::string zoneNamedIn(std::string_view text) {
    const std::string zone = zonePattern().match(asQString(text)).captured().toStdString();
    static const std::map<std::string, std::string> meant{{"utc", "UTC"},
                                                          {"gmt", "UTC"},
                                                          {"eet", "Europe/Athens"},
                                                          {"cet", "Europe/Berlin"},
                                                          {"est", "America/New_York"},
                                                          {"et", "America/New_York"},
                                                          {"msk", "Europe/Moscow"}};
    const auto found = meant.find(lowered(zone));
    return found == meant.end() ? zone : found->second;
}

} // namespace gb::importers
