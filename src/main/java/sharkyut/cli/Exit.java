package sharkyut.cli;

final class Exit {
    static final int OK = 0;
    static final int CASE_FAILED = 1;
    static final int BAD_INPUT = 2;
    static final int TROUBLE = 3;

    private Exit() {}
}
