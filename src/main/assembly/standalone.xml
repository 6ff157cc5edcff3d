<!-- Adds a Java runtime to target/sharkyut, and packs the two. Maven runs this in the project's folder. -->
<project default="pack" xmlns:if="ant:if" xmlns:unless="ant:unless">
  <property name="name" value="sharkyut-${project.version}"/>
  <property name="work" location="target/standalone"/>
  <property name="runtime" location="${work}/${name}/runtime"/>

  <presetdef name="tool"><exec failonerror="true"/></presetdef>

  <!-- Systems are named as jmod names them, such as linux-amd64. A property keeps the first value that it gets. -->
  <target name="platform">
    <condition property="system" value="windows"><os family="windows"/></condition>
    <condition property="system" value="macos" else="linux"><os family="mac"/></condition>
    <tool executable="${java.home}/bin/jmod" outputproperty="base" if:set="jmods">
      <arg value="describe"/>
      <arg file="${jmods}/java.base.jmod"/>
    </tool>
    <loadresource property="platform" if:set="jmods">
      <propertyresource name="base"/>
      <filterchain><containsregex pattern="^platform " replace=""/><striplinebreaks/></filterchain>
    </loadresource>
    <property name="platform" value="${system}-${os.arch}"/>
    <condition property="runs.here"><equals arg1="${platform}" arg2="${system}-${os.arch}"/></condition>
    <condition property="for.windows"><contains string="${platform}" substring="windows"/></condition>
  </target>

  <target name="module">
    <delete dir="${work}"/>
    <unzip src="target/sharkyut.jar" dest="${work}/module"/>
    <tool executable="${java.home}/bin/javac">
      <arg line="--release ${maven.compiler.release} -d"/>
      <arg file="${work}/module"/>
      <arg file="src/main/assembly/module-info.java"/>
    </tool>
  </target>

  <!--
    Solutions use java.awt.Point, and editors import such classes as java.sql.Array or com.sun.security.jgss.GSSUtil unasked.
    So in go java.se and the JDK's other modules that export a package. Then come javap, the watcher's agent, code page 949,
    and the random generators that Java 23 moved to java.base.
  -->
  <target name="link" depends="platform,module">
    <property name="exporting" value="java.smartcardio,jdk.accessibility,jdk.attach,jdk.compiler,jdk.dynalink,jdk.httpserver,jdk.jartool,jdk.javadoc,jdk.jconsole,jdk.jfr,jdk.jshell,jdk.jsobject,jdk.management,jdk.management.jfr,jdk.net,jdk.nio.mapmode,jdk.sctp,jdk.security.auth,jdk.security.jgss,jdk.unsupported,jdk.unsupported.desktop,jdk.xml.dom"/>
    <condition property="random" value="" else=",jdk.random"><javaversion atleast="23"/></condition>
    <copy todir="${work}/${name}"><fileset dir="target/sharkyut"/></copy>
    <tool executable="${java.home}/bin/jlink">
      <arg line="--add-modules sharkyut,java.se,${exporting},jdk.jdeps,jdk.jdwp.agent,jdk.charsets${random}"/>
      <arg line="--strip-java-debug-attributes --no-header-files --no-man-pages --module-path"/>
      <arg path="${work}/module" unless:set="jmods"/>
      <arg path="${work}/module:${jmods}" if:set="jmods"/>
      <arg value="--output"/>
      <arg file="${runtime}"/>
    </tool>
  </target>

  <!-- Only the runtime itself can write its class data. The lists are joined as the POSIX launcher joins them. -->
  <target name="class-data" depends="link" if="runs.here">
    <concat destfile="${work}/classes">
      <fileset dir="${work}/${name}" includes="lib/*.classes runtime/lib/classlist"/>
      <filterchain><tokenfilter><replaceregex pattern=" id: .*|^@cp .*" replace=""/><ignoreblank/></tokenfilter></filterchain>
    </concat>
    <tool executable="${runtime}/bin/java" output="${work}/class-data.log">
      <arg value="-Xshare:dump"/>
      <arg value="-XX:SharedClassListFile=${work}/classes"/>
    </tool>
  </target>

  <!-- Links are packed as the files that they point to. -->
  <target name="pack" depends="class-data">
    <property name="programs" value="*/bin/sharkyut */runtime/bin/* */runtime/lib/jspawnhelper */runtime/lib/jexec"/>
    <delete><fileset dir="target" includes="${name}-${platform}.*"/></delete>
    <zip destfile="target/${name}-${platform}.zip" basedir="${work}" includes="${name}/**" if:set="for.windows"/>
    <tar destfile="target/${name}-${platform}.tar.gz" compression="gzip" longfile="posix" unless:set="for.windows">
      <tarfileset dir="${work}" includes="${name}/**" excludes="${programs}"/>
      <tarfileset dir="${work}" includes="${programs}" filemode="755"/>
    </tar>
  </target>
</project>
