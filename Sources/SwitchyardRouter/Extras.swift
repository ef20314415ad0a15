/// Live objects and trusted flags that travel beside a URL. Only code can set them: nothing in a URL ever does.
///
/// ```swift
/// let draft = Extras.Key<Draft>("draft")
/// try await router.call("/compose", source: .app, extras: Extras(draft, myDraft))
/// ```
@MainActor
public struct Extras {
    /// Names one extra and fixes its type. Keys with the same name and type are the same key.
    public struct Key<Value>: Hashable, Sendable {
        fileprivate let name: String

        /// Makes a key.
        public init(_ name: String) {
            self.name = name
        }
    }

    private struct Slot: Hashable, Sendable {
        let name: String
        let type: ObjectIdentifier
    }

    private nonisolated var boxes: [Slot: MainActorBox]

    /// Makes empty extras.
    public nonisolated init() {
        boxes = [:]
    }

    /// Makes extras that hold one value.
    public init<Value>(_ key: Key<Value>, _ value: Value) {
        self.init()
        self[key] = value
    }

    package nonisolated var isEmpty: Bool { boxes.isEmpty }

    /// The value for a key.
    public subscript<Value>(key: Key<Value>) -> Value? {
        get { boxes[Slot(name: key.name, type: ObjectIdentifier(Value.self))].flatMap { $0.value as? Value } }
        set { boxes[Slot(name: key.name, type: ObjectIdentifier(Value.self))] = newValue.map { MainActorBox($0) } }
    }

    /// These values and those of `newer`, which wins where both have a key.
    func merging(_ newer: Extras) -> Extras {
        var merged = self
        merged.boxes.merge(newer.boxes) { $1 }
        return merged
    }
}
