"""The settings of ./firth teach. Unlike ./firth lab, it leaves nbgrader's toolbar and grader switched on."""

c = get_config()  # type: ignore[name-defined]  # noqa: F821 (Jupyter supplies this function)
c.KernelSpecManager.allowed_kernelspecs = {"firth"}
c.MappingKernelManager.default_kernel_name = "firth"
c.LabApp.check_for_updates_class = "jupyterlab.NeverCheckForUpdate"
c.LabApp.news_url = None
