import Foundation

/// The URLs and sources of a window's screens, to store and give to `Navigator.start` at the next launch.
///
/// The format has a version. Later releases read what earlier ones wrote.
public struct SavedNavigation: Codable, Equatable, Sendable {
    struct Screen: Codable, Hashable {
        var url: String
        var source: Source
        /// True if the app's own code chose the screen, so that it needs no exposure. Left out otherwise.
        var isVouchedFor: Bool?
    }

    struct Stack: Codable, Hashable {
        var screens: [Screen]
        var isNavigable: Bool

        var kind: ScreenTree.Stack.Kind {
            isNavigable ? .navigation : .single
        }
    }

    struct Layer: Codable, Hashable {
        var stacks: [Stack]
        var selection: Int
        var style: String?
        /// These two are left out where the style has none, and a release that does not know them ignores them.
        var detents: [String]?
        var anchor: String?

        var presentationStyle: Options.PresentationStyle {
            Options.PresentationStyle(
                style.flatMap { .init(rawValue: $0) } ?? .automatic,
                detents: detents?.compactMap { .init(text: $0) } ?? [], anchor: anchor.map { .named($0) })
        }

        init(stacks: [Stack], selection: Int, style: Options.PresentationStyle?) {
            self.stacks = stacks
            self.selection = selection
            self.style = style?.kind.rawValue
            let valid = style?.detents.filter(\.isValid) ?? []
            detents = valid.isEmpty ? nil : valid.map(\.text)
            // An anchor that is an object does not outlive the app, so its popover comes back without one.
            if case .named(let name) = style?.anchor { anchor = name }
        }
    }

    private enum CodingKeys: String, CodingKey {
        case version, layers
    }

    /// Version 2 added `isVouchedFor`, and changed how a route's URL writes dates.
    private static let latestVersion: Int = 2

    /// A state that was read keeps its version, because its dates cannot be rewritten without knowing its routes.
    private var version: Int = Self.latestVersion
    /// Each layer's selection is in range, and a stack that is not navigable has at most one screen.
    let layers: [Layer]
    /// The bytes that could not be read.
    private var unreadable: Data?

    init(layers: [Layer]) {
        self.layers = layers
    }

    /// Reads stored ``data``. It never fails: damaged or newer data restores nothing, and `start` says why.
    public init(data: Data) {
        let decoded = try? JSONDecoder().decode(SavedNavigation.self, from: data)
        self = decoded ?? SavedNavigation(layers: [])
        unreadable = decoded == nil ? data : nil
    }

    /// Decodes a state. Throws a `RoutingError` with the code `unreadableState` if it is damaged or too new.
    public init(from decoder: any Decoder) throws {
        do {
            let container = try decoder.container(keyedBy: CodingKeys.self)
            version = try container.decode(Int.self, forKey: .version)
            guard version >= 1 else { throw Self.damage("there is no format version \(version)") }
            guard version <= Self.latestVersion else {
                let message = "has format version \(version), but this release reads up to \(Self.latestVersion)"
                throw RoutingError(.unreadableState, "the saved navigation " + message)
            }
            layers = try container.decode([Layer].self, forKey: .layers)
        } catch let error as DecodingError {
            throw Self.damage(error.cause, underlying: error)
        }
        for (index, layer) in layers.enumerated() {
            guard layer.stacks.indices.contains(layer.selection) else {
                throw Self.damage("layer \(index) selects stack \(layer.selection) of \(layer.stacks.count)")
            }
            guard layer.stacks.allSatisfy({ $0.isNavigable || $0.screens.count <= 1 }) else {
                throw Self.damage("layer \(index) has several screens without a navigation stack")
            }
            if let bad = layer.detents?.first(where: { Options.PresentationStyle.Detent(text: $0) == nil }) {
                throw Self.damage("layer \(index) has the detent \(bad.quoted)")
            }
        }
    }

    /// Why the data could not be read; nil if it could.
    package var problem: RoutingError? {
        do {
            if let unreadable { _ = try JSONDecoder().decode(SavedNavigation.self, from: unreadable) }
            return nil
        } catch {
            return error as? RoutingError ?? Self.damage("it is not JSON", underlying: error)
        }
    }

    /// The state as JSON. Data that could not be read is given back as it came.
    public var data: Data {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        // Encoding strings, integers and booleans cannot fail.
        return unreadable ?? (try? encoder.encode(self)) ?? Data()
    }

    func destination(of screen: Screen) -> Destination {
        Destination(saved: screen.url, isVouchedFor: screen.isVouchedFor == true, readsOldDates: version == 1)
    }

    private static func damage(_ cause: String, underlying: (any Error)? = nil) -> RoutingError {
        RoutingError(.unreadableState, "the saved navigation is damaged: \(cause)", underlying: underlying)
    }
}

extension DecodingError {
    fileprivate var cause: String {
        func place(_ path: [any CodingKey]) -> String {
            path.isEmpty
                ? "the whole" : path.map { $0.intValue.map(String.init) ?? $0.stringValue }.joined(separator: ".")
        }
        switch self {
        case .keyNotFound(let key, let context):
            return "\(place(context.codingPath + [key])) is missing"
        case .typeMismatch(_, let context), .valueNotFound(_, let context), .dataCorrupted(let context):
            return "\(place(context.codingPath)) has a value of the wrong kind"
        @unknown default:
            return "it cannot be decoded"
        }
    }
}

extension RoutingError.Code {
    /// Saved navigation is damaged, or was written by a later release.
    public static let unreadableState: RoutingError.Code = RoutingError.Code("unreadableState")
}
