#pragma once

#include "core/base/problem.h"

#include <concepts>
#include <memory>
#include <optional>
#include <string_view>

class QSqlQuery;

namespace gb::store {

class Connection;

/// To be stored byte for byte; a plain string is stored as text.
struct Bytes {
    std::string_view content;
};

/// One prepared statement. Values are always bound, never spelt into it. It must not outlive its connection.
class Statement {
public:
    Statement(Connection& connection, const char* sql);
    Statement(Statement&& other) noexcept;
    ~Statement();

    /// It can be run again with other values.
    template <typename... Values>
    Statement& run(const Values&... values) {
        [[maybe_unused]] int place = 0;
        (bind(place++, values), ...);
        execute();
        return *this;
    }

    /// Moves to the next row, whose columns are then taken from left to right.
    bool next();
    std::int64_t whole();
    std::optional<std::int64_t> wholeIfAny();
    /// `noValue` for NULL.
    double real();
    std::string text();
    std::string bytes();

    [[nodiscard]] std::int64_t insertedKey() const;

private:
    template <std::integral Whole>
    void bind(int place, Whole value) {
        bindWhole(place, static_cast<std::int64_t>(value));
    }
    template <typename Value>
    void bind(int place, const std::optional<Value>& value) {
        value ? bind(place, *value) : bindNull(place);
    }
    void bind(int place, double value);
    void bind(int place, std::string_view text);
    void bind(int place, Bytes bytes);
    void bindWhole(int place, std::int64_t value);
    void bindNull(int place);
    void execute();

    Connection& connection_;
    std::unique_ptr<QSqlQuery> query_;
    int column_ = 0;
};

/// A connection to an SQLite file, for the thread that made it. Its first failure sticks: later statements do nothing
/// and give no rows, so that callers need to check only once, at the end.
class Connection {
public:
    enum class Mode : std::uint8_t {
        Create,
        ReadWrite,
        ReadOnly,
        Frozen, ///< Without locks or side files, for a folder that cannot be written to.
        Memory,
    };

    Connection(std::string path, Mode mode);
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection();

    template <typename... Values>
    Statement run(const char* sql, const Values&... values) {
        Statement statement(*this, sql);
        statement.run(values...);
        return statement;
    }
    /// The first column of the first row.
    template <typename... Values>
    std::optional<std::int64_t> whole(const char* sql, const Values&... values) {
        Statement statement = run(sql, values...);
        return statement.next() ? statement.wholeIfAny() : std::nullopt;
    }

    /// Fails the work, so that its transaction is taken back.
    void refuse(Problem problem);
    /// For stored content that makes no sense.
    void refuseAsDamaged();
    [[nodiscard]] const std::optional<Problem>& problem() const { return problem_; }

private:
    friend class Statement;

    std::string path_;
    std::string name_;
    std::optional<Problem> problem_;
};

Problem damaged(const std::string& path);
Problem foreign(const std::string& path);
Problem diskFull(const std::string& path);
Problem notWritable(const std::string& path);

} // namespace gb::store
