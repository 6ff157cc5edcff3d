package sharkyut.output;

/** A place in a picture. As in SVG, y grows downwards. */
public record Point(double x, double y) {
    public Point plus(double right, double down) {
        return new Point(x + right, y + down);
    }

    /** The point at a distance and an angle, in degrees counter-clockwise from up. */
    public Point polar(double distance, double degrees) {
        double angle = Math.toRadians(degrees);
        return plus(-distance * StrictMath.sin(angle), -distance * StrictMath.cos(angle));
    }

    /** The angle at which another point lies. */
    public double angleTo(Point other) {
        return Math.toDegrees(StrictMath.atan2(x - other.x, y - other.y));
    }
}
