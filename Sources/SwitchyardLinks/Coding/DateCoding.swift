import Foundation

/// How a URL writes a route's dates, also those inside a field that is written as JSON. Later releases may add ways.
public struct DateCoding: Hashable, Sendable {
    private let isUnix: Bool

    /// As in `2030-01-31T09:00:00Z`, with a fraction of a second if the date has one.
    public static let iso8601: DateCoding = DateCoding(isUnix: false)
    /// Seconds since 1970, as in `1700000000`. A fraction is kept to within a microsecond.
    public static let unixSeconds: DateCoding = DateCoding(isUnix: true)

    /// What the text has to be, for an error message.
    var expectation: String {
        isUnix ? "a number of seconds since 1970, before the year 4001" : "a date such as 2030-01-31T09:00:00Z"
    }

    /// A time given in milliseconds lies past the year 4001, so it is refused and not misread.
    func date(from text: String) -> Date? {
        guard isUnix else { return Date(iso8601: text) }
        return Double(urlText: text).map(Date.init(timeIntervalSince1970:)).flatMap { $0.isOrdinary ? $0 : nil }
    }

    func text(for date: Date) throws -> String {
        guard date.isOrdinary else { throw OutOfCalendar() }
        guard isUnix else { return date.iso8601 }
        return Int64(exactly: date.timeIntervalSince1970)?.urlText ?? date.timeIntervalSince1970.urlText
    }
}

private struct OutOfCalendar: Error, CustomStringConvertible {
    var description: String { "a URL holds only the dates from distantPast to distantFuture" }
}

extension Date {
    fileprivate var isOrdinary: Bool { (Date.distantPast...Date.distantFuture).contains(self) }

    /// The zone may start with a space, because an unescaped `+` in a query is read as one.
    private static let calendarForms: RouteTable<Void>? = {
        let time = #"{time:\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d}{fraction:(?:\.\d{1,40})?}"#
        let zone = #"{zone:[Zz]|GMT|UTC|[-+ ](?:[01]\d|2[0-3])(?::?[0-5]\d)?}"#
        return try? RouteTable([RouteEntry(RoutePattern("/" + time + zone), value: ())])
    }()

    /// Foundation alone would carry 31 February into March, ignore what follows the date, and take a fraction only on
    /// newer systems.
    fileprivate init?(iso8601 text: String) {
        guard text.utf8.count <= 70, let match = Self.calendarForms?.match("/" + PercentCoding.encode(text)),
            let time = match["time"], let zone = match["zone"], let whole = try? Date(time + "Z", strategy: .iso8601),
            whole.formatted(.iso8601) == time + "Z"
        else { return nil }
        let digits = zone.filter(\.isNumber)
        let offset = 3_600 * (Double(digits.prefix(2)) ?? 0) + 60 * (Double(digits.dropFirst(2)) ?? 0)
        let seconds = whole.timeIntervalSinceReferenceDate + (zone.hasPrefix("-") ? offset : -offset)
        self.init(timeIntervalSinceReferenceDate: seconds + (match["fraction"].flatMap { Double("0" + $0) } ?? 0))
    }

    /// The fraction has the fewest digits that give this very date back.
    fileprivate var iso8601: String {
        let seconds = timeIntervalSinceReferenceDate
        let whole = seconds.rounded(.down)
        let text = Date(timeIntervalSinceReferenceDate: whole).formatted(.iso8601)
        guard whole != seconds else { return text }
        let fractions = (1...40).lazy.map { String(format: "%.\($0)f", seconds - whole) }
        let fraction = fractions.first { $0.hasPrefix("0") && whole + (Double($0) ?? 0) == seconds } ?? "0"
        return text.dropLast() + fraction.dropFirst() + "Z"
    }
}
