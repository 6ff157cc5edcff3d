/**
 * A standalone runtime holds sharkyut as a module, because Java 17 ties a jar's class data to the jar's path, and an
 * archive may be unpacked anywhere. The export makes the module load by default, so the launchers need not name it.
 */
open module sharkyut {
    requires java.xml;
    requires jdk.jdi;

    exports sharkyut.cli;
}
