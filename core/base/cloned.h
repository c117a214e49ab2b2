#pragma once

#include <memory>
#include <utility>

namespace gb {

/// Owns an object behind an interface and copies it with `clone()`, so that state which holds it stays a value.
template <typename Interface>
class Cloned {
public:
    explicit Cloned(std::unique_ptr<Interface> object) : object_(std::move(object)) {}
    Cloned(const Cloned& other) : object_(other.object_->clone()) {}
    Cloned(Cloned&&) noexcept = default;
    Cloned& operator=(Cloned other) noexcept {
        object_ = std::move(other.object_);
        return *this;
    }
    ~Cloned() = default;

    Interface& operator*() { return *object_; }
    const Interface& operator*() const { return *object_; }
    Interface* operator->() { return object_.get(); }
    const Interface* operator->() const { return object_.get(); }

private:
    std::unique_ptr<Interface> object_;
};

} // namespace gb
